package dev.tilework.format.typed;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A text as one separator splits it, and the lines in it that could be a board's rows.
 *
 * @param rows the lines of the length that most cells belong to, give or take punctuation at their ends
 */
record Layout(Separator separator, List<Line> lines, List<Line> rows) {
    /** Returns the layout that explains the most of the text. */
    static Layout best(List<String> lines) {
        return Arrays.stream(Separator.values())
                .filter(separator -> separator.suits(lines))
                .map(separator -> of(separator, lines))
                .reduce((best, next) -> next.weight() > best.weight() ? next : best)
                .orElse(new Layout(Separator.SPACE, List.of(), List.of()));
    }

    private static Layout of(Separator separator, List<String> texts) {
        List<Line> lines = IntStream.range(0, texts.size())
                .mapToObj(at -> separator.read(at, texts.get(at)))
                .toList();
        List<Line> runs = lines.stream()
                .filter(line -> !line.cells().isEmpty() && !line.isHeading())
                .toList();
        Map<Integer, Integer> cellsByLength = new LinkedHashMap<>();
        runs.stream()
                .filter(line -> !line.isBare())
                .forEach(line ->
                        cellsByLength.merge(line.cells().size(), line.cells().size(), Integer::sum));
        if (cellsByLength.isEmpty()) {
            return new Layout(separator, lines, List.of());
        }
        int usual = Collections.max(cellsByLength.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        int certain = runs.stream()
                .filter(line -> line.cells().size() == usual && !line.isBare())
                .mapToInt(Line::certainLength)
                .max()
                .orElse(0);
        return new Layout(
                separator,
                lines,
                runs.stream().filter(line -> fits(line, usual, certain)).toList());
    }

    private static boolean fits(Line line, int usual, int certain) {
        boolean sameStart = !Cells.hasWords(line.before()) && !(line.isBare() && Cells.hasWords(line.after()));
        if (line.cells().size() < usual
                && Cells.words(line.after()).stream().limit(1).anyMatch(Cells::isMistyped)) {
            return false;
        }
        return line.cells().size() == usual
                || (sameStart && line.cells().size() >= certain && line.certainLength() <= usual);
    }

    private int weight() {
        return rows.stream()
                .filter(row -> !row.isBare())
                .mapToInt(row -> Line.weight(row.cells()))
                .sum();
    }
}
