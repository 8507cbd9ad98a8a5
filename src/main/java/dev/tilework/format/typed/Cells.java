package dev.tilework.format.typed;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways in which one cell is written. */
final class Cells {
    private static final Pattern NUMBER = Pattern.compile(
            "(?:(?:np\\.)?(?:u?int|float)\\d*+|some)?[\\[*_<>~]*+(?:\\.{2,}+)?"
                    + "(?:2\\^(?<power>\\d\\d?)|(?<digits>-?\\d{1,30}+(?:\\.\\d{0,30}+|,0++)?(?:e\\+?\\d\\d?)?)(?<unit>[kmg])?)"
                    + "[ln]?[\\]*_<>~!?/\\\\]*+",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern EMPTY = Pattern.compile(
            "\\.++|_*+\\._*+|\\[[-._x]?]|[x×□⬜⬛空]|null|none|nil|nan|<?na>?|undefined|empty", Pattern.CASE_INSENSITIVE);
    private static final Pattern FAINT = Pattern.compile("-++|_++|[*·]|");

    private static final Pattern WHOLE = Pattern.compile("0|(?!1$)\\d{1,18}");
    private static final Pattern MISTYPED =
            Pattern.compile("\\W*+(?!\\d(?:[x×]\\d|st|nd|rd|th))(?:\\d++\\p{Alpha}|[lIOo]\\d)\\w*+\\W*+");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,;|&/]++");

    private Cells() {}

    static boolean isCell(String word) {
        return isNumber(word) || isFaint(word) || EMPTY.matcher(word).matches();
    }

    static boolean isWritten(String word) {
        return !word.isEmpty() && isCell(word);
    }

    /** Returns whether the word is a number, be it a tile or not. */
    static boolean isNumber(String word) {
        return NUMBER.matcher(word).matches();
    }

    /** Returns whether the word is nothing, or a mark that may stand for an empty cell as well as be a bullet or rule. */
    static boolean isFaint(String word) {
        return FAINT.matcher(word).matches();
    }

    static boolean isEmpty(String word) {
        return value(word).equals("0");
    }

    /** Returns whether the word is beyond doubt a tile or an empty cell. */
    static boolean isSound(String word) {
        String value = value(word);
        return !isFaint(word) && WHOLE.matcher(value).matches() && Long.bitCount(Long.parseLong(value)) <= 1;
    }

    /** Returns whether the word is a number with a letter in it by mistake, such as 2O48 or l6. */
    static boolean isMistyped(String word) {
        return MISTYPED.matcher(word).matches() && !isCell(word);
    }

    static boolean mayBeExponent(String value) {
        return value.matches("1?\\d|20");
    }

    /** Returns whether a text has letters that are not those of a cell. */
    static boolean hasWords(String text) {
        return words(text).stream().anyMatch(word -> word.codePoints().anyMatch(Character::isLetter) && !isCell(word));
    }

    /** Splits at every separator, whichever the board may use. */
    static List<String> words(String text) {
        return SEPARATORS.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    }

    /** Returns the cell in plain digits, or as it is written if it is no whole number. */
    static String value(String word) {
        Matcher number = NUMBER.matcher(word);
        if (!number.matches()) {
            return isCell(word) ? "0" : word;
        }
        if (number.group("power") != null) {
            return BigDecimal.valueOf(2)
                    .pow(Integer.parseInt(number.group("power")))
                    .toPlainString();
        }
        BigDecimal digits = new BigDecimal(number.group("digits").replace(',', '.'));
        if (number.group("unit") != null) {
            return abbreviated(digits, 1 + "kmg".indexOf(number.group("unit").toLowerCase(Locale.ROOT)))
                    .orElse(word);
        }
        return digits.stripTrailingZeros().scale() <= 0 ? digits.toBigInteger().toString() : word;
    }

    /** Returns whether the cells are whole numbers that count up or down by one, as labels do and tiles never. */
    static boolean countOff(List<String> cells) {
        List<Integer> numbers = cells.stream()
                .takeWhile(Cells::isNumber)
                .map(Cells::value)
                .takeWhile(value -> value.matches("\\d{1,3}"))
                .map(Integer::valueOf)
                .toList();
        return cells.size() > 1
                && numbers.size() == cells.size()
                && IntStream.of(1, -1)
                        .anyMatch(step -> IntStream.range(1, numbers.size())
                                .allMatch(at -> numbers.get(at) - numbers.get(at - 1) == step));
    }

    /** 65536 is written 64k, 65k, 66k or 65.5k, and none of those could be another tile. */
    private static Optional<String> abbreviated(BigDecimal digits, int thousands) {
        for (int exponent = 10 * thousands; exponent < 10 * thousands + 11; exponent++) {
            BigDecimal decimal = BigDecimal.valueOf(1L << exponent, 3 * thousands);
            if (Stream.of(
                            BigDecimal.valueOf(1L << (exponent - 10 * thousands)),
                            decimal.setScale(Math.max(0, digits.scale()), RoundingMode.DOWN),
                            decimal.setScale(Math.max(0, digits.scale()), RoundingMode.HALF_UP))
                    .anyMatch(form -> form.compareTo(digits) == 0)) {
                return Optional.of(String.valueOf(1L << exponent));
            }
        }
        return Optional.empty();
    }
}
