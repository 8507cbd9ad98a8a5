package dev.tilework.format.typed;

import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a typed board into rows of cells, whatever separators, borders and brackets it uses. */
final class TypedRows {
    private static final int MOST_LINES = 200;
    private static final Pattern INNERMOST_GROUP = Pattern.compile("\\[([^\\[\\]]*+)]");
    private static final Pattern LABEL =
            Pattern.compile("(?m)^\\h*+\\p{L}[^:=\\n/|\\[]{0,80}+[:=]\\h*+(?=\\[|[\\d.][^/\\n]*+/[^\\p{L}\\n]{3,}+$)");

    private TypedRows() {}

    static List<List<String>> of(String text) throws Refusal {
        String simple = LABEL.matcher(simplified(text)).replaceAll("");
        boolean bracketed = simple.indexOf('[') >= 0;
        List<String> lines =
                withoutBrackets(simple).lines().filter(TypedRows::holdsCells).toList();
        if (lines.size() > MOST_LINES) {
            throw new Refusal(Code.TOO_MANY_ROWS, lines.size());
        }
        List<String> rows = Titles.drop(lines, TypedRows::cells);
        if (rows.isEmpty()) {
            throw new Refusal(Code.NO_BOARD, Problem.quote(text.strip()));
        }
        rows = rows.size() == 1
                ? splitLine(rows.get(0))
                : rows.stream().map(row -> row.replaceFirst("/\\h*+$", "")).toList();
        boolean framed = rows.stream().map(String::strip).allMatch(row -> row.startsWith("|") && row.endsWith("|"));
        return withoutStraySeparators(
                rows.stream().map(row -> cells(framed ? unframed(row) : row)).toList(), bracketed);
    }

    static boolean isEmptyCell(String cell) {
        return cell.matches("0?|[-._]{1,2}");
    }

    /** Brings the many ways of drawing a separator, a bracket or a dash down to one of each. */
    private static String simplified(String text) {
        return text.replaceAll("\"(\\d{1,3}),(\\d{3})(?:,(\\d{3}))?(?:,(\\d{3}))?\"", "$1$2$3$4")
                .replaceAll("[\"'\\u2018\\u2019\\u201C\\u201D]", "")
                .replaceAll("[\\u2502\\u2503\\u2506\\u2507\\u250A\\u250B\\u254E\\u254F\\u2551\\u00A6]", "|")
                .replaceAll("[\\u2500-\\u257F]", "=")
                .replaceAll("[\\u2010-\\u2015\\u2212]", "-")
                .replaceAll("[\\u00B7\\u2022\\u3002\\u30FB]", ".")
                .replace('\u3001', ',')
                .replaceAll("[({\\u3010]", "[")
                .replaceAll("[)}\\u3011]", "]");
    }

    /** Puts each innermost group on a line of its own where the groups are the rows, and drops the brackets. */
    private static String withoutBrackets(String text) {
        List<String> groups = INNERMOST_GROUP
                .matcher(text)
                .results()
                .map(group -> group.group(1))
                .filter(group -> !Titles.hasWord(group))
                .toList();
        if (groups.size() > 1 && groups.stream().allMatch(group -> cells(group).size() <= 1)) {
            return text.replaceAll("]\\h*+\\[|[\\[\\]]", "|");
        }
        String split = groups.size() < 2
                ? text
                : INNERMOST_GROUP
                        .matcher(text)
                        .replaceAll(group -> Matcher.quoteReplacement(
                                Titles.hasWord(group.group())
                                        ? group.group()
                                        : "\n" + group.group(1).replaceAll("\\s*+\\n\\s*+", " ") + "\n]"));
        return split.replaceAll("(?m)][\\h,;\\[\\]]*+$", "")
                .replaceAll("(?m)^[\\h\\[]*\\[", "")
                .replaceAll("[\\[\\]]", " ");
    }

    private static boolean holdsCells(String line) {
        boolean border = line.matches("[-+=|:_*~\\h]++")
                && (line.matches(".*(?:[+=*~]|:-|-:).*")
                        || line.matches("\\h*+[-_]++\\h*+")
                        || (line.contains("|") && line.matches(".*(---|\\|--).*")));
        return !border && (!line.isBlank() || line.indexOf('\t') >= 0);
    }

    private static List<String> splitLine(String line) {
        for (String separator : List.of("/", "|", ";")) {
            List<String> rows = Arrays.stream(line.split(Pattern.quote(separator)))
                    .dropWhile(String::isBlank)
                    .toList();
            if (rows.size() > 1 && rows.stream().anyMatch(row -> cells(row).size() > 1)) {
                return rows;
            }
        }
        return List.of(line);
    }

    private static String unframed(String row) {
        String line = row.strip();
        return line.length() < 2 ? "" : line.substring(1, line.length() - 1);
    }

    /** Splits a line. Between two hard separators, nothing is an empty cell; spaces only ever separate. */
    private static List<String> cells(String line) {
        boolean punctuated = line.matches("(?s).*[,;|].*");
        boolean tabbed = !punctuated && line.indexOf('\t') >= 0 && !line.matches("(?s).*\\S ++\\S.*");
        String[] fields = punctuated || tabbed ? line.split(tabbed ? "\t" : "[,;|]", -1) : new String[] {line};
        return Arrays.stream(fields)
                .flatMap(field -> Arrays.stream(field.strip().split("\\s++")))
                .toList();
    }

    /**
     * A separator at the edge of a row is an empty cell in a spreadsheet, but mere punctuation in a list or in a board
     * that writes its empty cells out.
     */
    private static List<List<String>> withoutStraySeparators(List<List<String>> rows, boolean bracketed) {
        boolean writesEmpties =
                rows.stream().flatMap(List::stream).anyMatch(cell -> !cell.isEmpty() && isEmptyCell(cell));
        List<List<String>> trimmed = rows.stream()
                .map(TypedRows::trimmed)
                .filter(row -> !row.isEmpty())
                .toList();
        boolean gapless = trimmed.stream().noneMatch(row -> row.contains(""));
        boolean dropsEmptyRow = trimmed.size() < rows.size()
                && rows.stream().anyMatch(row -> trimmed(row).isEmpty() && row.size() == TypedBoard.usualLength(rows));
        if (!(writesEmpties || bracketed) || !gapless || dropsEmptyRow || trimmed.isEmpty()) {
            return rows;
        }
        boolean evenWhenTrimmed = trimmed.stream().map(List::size).distinct().count() == 1;
        boolean squareAsWritten = rows.stream().allMatch(row -> row.size() == rows.size());
        boolean flatSquare =
                rows.size() == 1 && TypedBoard.square(rows.get(0).size()).isPresent();
        return evenWhenTrimmed && !squareAsWritten && !flatSquare ? trimmed : rows;
    }

    private static List<String> trimmed(List<String> row) {
        int end = row.size();
        while (end > 0 && row.get(end - 1).isEmpty()) {
            end--;
        }
        return row.subList(0, end).stream().dropWhile(String::isEmpty).toList();
    }
}
