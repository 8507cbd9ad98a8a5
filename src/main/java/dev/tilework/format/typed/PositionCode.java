package dev.tilework.format.typed;

import dev.tilework.format.input.Limits;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A board as one character a cell: the exponent in base 36. */
public final class PositionCode {
    private static final int RADIX = 36;
    private static final Pattern LINK = Pattern.compile("(?i)2048verse\\.com/p/(?:0x)?([0-9a-z]*+)");
    /** A code on a line of its own. After a label it must be long, or the label must say what it is. */
    private static final Pattern ALONE = Pattern.compile(
            "(?im)^(?:[^\\n:=]{0,40}[:=](?=\\W{0,9}+\\w{16})|[^\\n:=]{0,30}?(?:code|position|board|局面|代码)[:=]?(?=\\W))?"
                    + "[\\h\"'“”*>]{0,40}+((?:0x)?[0-9a-z]{4,}+)[\\h\"'“”*.]{0,40}+$");

    private PositionCode() {}

    public static String write(Board board) throws Refusal {
        if (!sizeOf(board.size().cells()).equals(Optional.of(board.size()))) {
            throw new Refusal(Code.CODE_CANNOT_HOLD_SIZE, board.size());
        }
        if (board.topTile() > 1L << Limits.TILE_EXPONENT) {
            throw new Refusal(Code.CODE_CANNOT_HOLD_TILE);
        }
        StringBuilder code = new StringBuilder();
        for (int index = 0; index < board.size().cells(); index++) {
            long value = board.valueAt(board.size().cellAt(index));
            code.append(Character.forDigit(value == 0 ? 0 : Long.numberOfTrailingZeros(value), RADIX));
        }
        return isWord(code.toString()) ? "0x" + code : code.toString();
    }

    /** Finds the board of a code in a link, or on a line of its own. */
    static Optional<Board> find(String text) throws Refusal {
        List<String> codes =
                LINK.matcher(text).results().map(link -> link.group(1)).toList();
        if (codes.isEmpty()) {
            boolean nothingElse = text.strip().lines().count() == 1;
            codes = ALONE.matcher(text)
                    .results()
                    .map(line -> line.group(1))
                    .filter(code -> !isWord(code) && (nothingElse || isLikelyAmongOtherLines(code)))
                    .map(code -> code.replaceFirst("^0[xX]", ""))
                    .toList();
        }
        List<String> different = codes.stream()
                .map(code -> code.toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
        if (different.size() > 1) {
            throw new Refusal(Code.TWO_BOARDS, Problem.quote(different.get(1)));
        }
        return different.isEmpty() ? Optional.empty() : Optional.of(read(codes.get(0)));
    }

    /** A number of up to eight digits is rather a score, a date or a tile, and anything without a 0 or 1 a name. */
    private static boolean isLikelyAmongOtherLines(String code) {
        return code.regionMatches(true, 0, "0x", 0, 2)
                || (code.length() >= 8
                        && sizeOf(code.length()).isPresent()
                        && (isReachable(code) || code.contains("00"))
                        && !code.matches("20\\d{6}"));
    }

    /** Letters in a row are a word, unless they are tiles that a board of that many cells could come to hold. */
    private static boolean isWord(String text) {
        return text.equals("2048")
                || (text.matches("(?!0[xX])\\d*+\\p{Alpha}{3,}+\\d*+")
                        && !text.contains("00")
                        && !(isReachable(text) && sizeOf(text.length()).isPresent()));
    }

    private static boolean isReachable(String code) {
        return code.chars().allMatch(digit -> Character.digit(digit, RADIX) <= code.length() + 1);
    }

    private static Board read(String code) throws Refusal {
        Size size = sizeOf(code.length())
                .orElseThrow(() ->
                        new Refusal(Code.CODE_LENGTH, Problem.quote(code), Problem.of(Code.CELLS, code.length())));
        Board board = Board.empty(size);
        for (int index = 0; index < code.length(); index++) {
            int exponent = Character.digit(code.charAt(index), RADIX);
            Cell cell = size.cellAt(index);
            if (exponent > Limits.TILE_EXPONENT) {
                throw new Refusal(
                        Code.CODE_TILE_TOO_LARGE, Problem.quote(code.substring(index, index + 1)), Problem.place(cell));
            }
            board = exponent == 0 ? board : board.with(new Tile(cell, 1L << exponent));
        }
        return board;
    }

    private static Optional<Size> sizeOf(int cells) {
        return cells == 8 || cells == 12 ? Optional.of(new Size(cells / 4, 4)) : TypedBoard.square(cells);
    }
}
