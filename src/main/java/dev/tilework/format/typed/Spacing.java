package dev.tilework.format.typed;

import dev.tilework.problem.Code;
import dev.tilework.problem.Refusal;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Refuses a grid of spaces whose gaps say more than that one cell ends and the next begins. */
final class Spacing {
    private static final Pattern WORD = Pattern.compile("\\S++");
    private static final int WIDE = 3;

    private Spacing() {}

    static void check(Grid grid) throws Refusal {
        List<List<MatchResult>> rows = grid.rows().stream()
                .map(row ->
                        WORD.matcher(row.text().replace("\t", "    ")).results().toList())
                .filter(words -> words.size() == grid.width())
                .toList();
        if (rows.size() < 2) {
            return;
        }
        if (grid.height() > 2
                && grid.width() == 2 * grid.height()
                && rows.stream().allMatch(Spacing::partsInTheMiddle)) {
            throw new Refusal(Code.TWO_BOARDS, grid.rows().get(0).quoted());
        }
        if (grid.cells().noneMatch(Cells::isEmpty) && leavesCellsBlank(rows)) {
            throw new Refusal(Code.BLANKS_AMONG_SPACES);
        }
    }

    private static boolean partsInTheMiddle(List<MatchResult> row) {
        int middle = row.size() / 2;
        return IntStream.range(1, row.size()).allMatch(at -> at == middle || gap(row, at) + 2 <= gap(row, middle));
    }

    /** Tiles that are set far apart, and yet not under one another, have empty cells between or before them. */
    private static boolean leavesCellsBlank(List<List<MatchResult>> rows) {
        int columns = rows.get(0).size();
        List<Integer> gaps = rows.stream()
                .flatMap(row -> IntStream.range(1, columns).mapToObj(at -> gap(row, at)))
                .distinct()
                .toList();
        return Collections.max(gaps) >= WIDE
                && IntStream.range(0, gaps.size() > 1 ? columns : 1)
                        .anyMatch(column -> spread(rows, row -> row.get(column).start()) >= WIDE
                                && spread(rows, row -> row.get(column).end()) >= WIDE);
    }

    private static int gap(List<MatchResult> row, int before) {
        return row.get(before).start() - row.get(before - 1).end();
    }

    private static int spread(List<List<MatchResult>> rows, ToIntFunction<List<MatchResult>> place) {
        return rows.stream().mapToInt(place).max().orElse(0)
                - rows.stream().mapToInt(place).min().orElse(0);
    }
}
