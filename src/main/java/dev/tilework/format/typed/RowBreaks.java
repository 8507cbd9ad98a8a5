package dev.tilework.format.typed;

import dev.tilework.grid.Size;
import dev.tilework.problem.Code;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts every row on a line of its own, where brackets or slashes and not line ends are what divides the rows. */
final class RowBreaks {
    private static final Pattern INNERMOST_GROUP = Pattern.compile("\\[([^\\[\\]]*+)]");

    /** Stand in for the brackets around a single word, which are part of that word. */
    private static final String WORD_OPENS = "\u0001";

    private static final String WORD_CLOSES = "\u0002";

    /** Starts a line that was cut from a longer one, and so was certainly meant as a row. */
    static final String DECLARED = "\u0003 ";

    private RowBreaks() {}

    /** Brackets that are left stand alone between spaces, where they end a row as any word does. */
    static List<String> lines(String text) throws Refusal {
        List<String> lines =
                openBrackets(text).lines().map(RowBreaks::withSingleBars).toList();
        for (String divider : List.of("/", "\\\\", "|", ";")) {
            // On several lines, "2,0;4,0" is two cells with decimal commas. On one it is two rows.
            boolean once = lines.stream()
                            .filter(line -> isDivided(line, divider, true))
                            .count()
                    == 1;
            if (lines.stream().anyMatch(line -> isDivided(line, divider, once))) {
                return lines.stream()
                        .flatMap(line -> isDivided(line, divider, once) ? rowsOf(line, divider) : Stream.of(line))
                        .toList();
            }
        }
        return lines;
    }

    private static String openBrackets(String text) throws Refusal {
        List<String> lists = INNERMOST_GROUP
                .matcher(text)
                .results()
                .map(group -> group.group(1))
                .filter(RowBreaks::isList)
                .toList();
        boolean oneLineEach = lists.size() > 1 || (lists.size() == 1 && isWrapped(lists.get(0)));
        return INNERMOST_GROUP
                .matcher(text)
                .replaceAll(group -> Matcher.quoteReplacement(rewritten(group.group(1), oneLineEach)))
                .replace(WORD_CLOSES + WORD_OPENS, WORD_CLOSES + " " + WORD_OPENS)
                .replaceAll("][\\s,]*+]", "]]\n\n")
                .replaceAll("]([\\h,;]*+)(?=[\\w!.]{0,20}+\\[)", "]$1\n")
                .replaceAll("[\\[\\]]", " $0 ")
                .replace(WORD_OPENS, "[")
                .replace(WORD_CLOSES, "]");
    }

    private static boolean isList(String group) {
        return Cells.words(group).size() > 1 && !Cells.hasWords(group);
    }

    private static String rewritten(String group, boolean oneLineEach) {
        if (group.contains("\n") || !group.strip().matches("[^\\s,;|/]*+")) {
            return "[" + (oneLineEach && isList(group) ? group.replace('\n', ' ') : group) + "]";
        }
        return WORD_OPENS + group.strip() + WORD_CLOSES;
    }

    /** Tells a flat list that a console has wrapped from rows that share one pair of brackets. */
    private static boolean isWrapped(String list) throws Refusal {
        List<Integer> lengths =
                list.strip().lines().map(line -> Cells.words(line).size()).toList();
        int first = lengths.get(0);
        int last = lengths.get(lengths.size() - 1);
        Optional<Size> square = TypedBoard.square(Cells.words(list).size());
        if (square.isEmpty()
                || last > first
                || lengths.stream().limit(lengths.size() - 1L).anyMatch(length -> length != first)) {
            return false;
        }
        if (last == first
                && first != lengths.size()
                && Math.max(first, lengths.size()) <= Board.MAX_SIDE
                && Math.min(first, lengths.size()) > 1) {
            throw new Refusal(Code.TWO_READINGS, new Size(lengths.size(), first), square.get());
        }
        return first != lengths.size();
    }

    private static String withSingleBars(String line) {
        return line.stripLeading().startsWith("|| ") ? line.replace("||", "|") : line;
    }

    private static boolean isDivided(String line, String divider, boolean atCommas) {
        return line.contains(divider)
                && Arrays.stream(line.split(Pattern.quote(divider), -1))
                                .filter(part -> holdsSeveralCells(part) && (atCommas || !Cells.isCell(part.strip())))
                                .count()
                        > 1;
    }

    private static boolean holdsSeveralCells(String part) {
        return Stream.of(Separator.SPACE, Separator.COMMA, Separator.SEMICOLON, Separator.BAR, Separator.AMPERSAND)
                .anyMatch(separator -> !separator.read(part).cells().isEmpty());
    }

    private static Stream<String> rowsOf(String line, String divider) {
        List<String> parts = List.of(line.split(Pattern.quote(divider), -1));
        Stream<String> rows = IntStream.range(0, parts.size())
                .filter(at -> (at > 0 && at < parts.size() - 1)
                        || Cells.words(parts.get(at)).stream().anyMatch(Cells::isCell)
                        || parts.get(at).contains(","))
                .mapToObj(parts::get)
                .map(part -> Cells.hasWords(part) ? part : DECLARED + part);
        return Stream.concat(rows, Stream.of(""));
    }
}
