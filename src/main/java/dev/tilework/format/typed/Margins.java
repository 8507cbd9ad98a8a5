package dev.tilework.format.typed;

import dev.tilework.problem.Code;
import dev.tilework.problem.Refusal;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Decides which rows and columns of a grid are not the board's: labels, rules, bullets, spacers and stray separators.
 * The way in which the board writes its empty cells decides where it can, and otherwise what leaves a square.
 */
final class Margins {
    private final Separator separator;

    /** How empty cells are written among the tiles. A full board has no way. */
    private final Set<String> emptyMarks;

    private Margins(Separator separator, Grid grid) {
        this.separator = separator;
        Grid tiles = grid.withoutRows(row -> grid.rows().get(row).isBare() || mayBeTitle(grid, row));
        emptyMarks = tiles.height() == 0
                ? Set.of("")
                : tiles.withoutColumns(column -> isBareColumn(grid, column))
                        .cells()
                        .filter(Cells::isEmpty)
                        .collect(Collectors.toSet());
    }

    static Grid trim(Grid found, Layout layout) throws Refusal {
        Separator separator = layout.separator();
        Grid body = found.withoutRows(
                row -> row == 0 && isRuleUnderHeader(found.rows().get(0), layout));
        Grid grid = withoutLabels(withoutLabels(unpadded(body, separator), true), false);
        if (grid.rows().stream().allMatch(Line::isBare)) {
            throw new Refusal(Code.EMPTY_BOARD);
        }
        Margins margins = new Margins(separator, grid);
        return margins.withoutDoubtfulEdges(
                margins.withoutTitles(margins.withoutBareColumns(margins.withoutRules(grid))));
    }

    private static boolean isRuleUnderHeader(Line line, Layout layout) {
        String above =
                line.number() == 0 ? "" : layout.lines().get(line.number() - 1).text();
        return line.cells().stream().allMatch(cell -> cell.matches("-++"))
                && above.chars().anyMatch(Character::isLetterOrDigit)
                && above.chars().filter(sign -> sign == '|').count()
                        >= line.cells().size() - 1;
    }

    /** In a roomy box each row takes several lines between two rules, and all but one of them are blank. */
    private static Grid unpadded(Grid grid, Separator separator) {
        List<List<Line>> bands = grid.blocks(0);
        boolean padded = separator == Separator.FRAME
                && bands.size() > 1
                && bands.stream()
                        .allMatch(band -> band.size() == bands.get(0).size()
                                && band.stream().filter(row -> !row.isBlank()).count() <= 1);
        return padded
                ? new Grid(bands.stream()
                        .map(band -> band.stream()
                                .filter(row -> !row.isBlank())
                                .findAny()
                                .orElse(band.get(0))
                                .at(band.get(0).number()))
                        .toList())
                : grid;
    }

    /** A square whose first column counts off is rather a board of exponents, and is left to be refused as one. */
    private static Grid withoutLabels(Grid grid, boolean left) {
        int edge = left ? 0 : grid.width() - 1;
        List<String> labels =
                grid.column(edge).stream().filter(cell -> !Cells.isFaint(cell)).toList();
        boolean mayBeExponents = grid.isSquare()
                && labels.stream().allMatch(label -> label.matches("\\d+"))
                && grid.cells().allMatch(cell -> Cells.mayBeExponent(Cells.value(cell)));
        boolean labelled = grid.width() > 2
                && Cells.countOff(labels)
                && !mayBeExponents
                && grid.rows().stream()
                        .allMatch(row ->
                                row.isBare() || !Cells.isFaint(row.cells().get(edge)));
        return labelled ? grid.withoutColumns(column -> column == edge) : grid;
    }

    private Grid withoutRules(Grid grid) {
        Grid tiles = grid.withoutColumns(column ->
                isBareColumn(grid, column) && !grid.column(column).get(0).isEmpty() && column == 0);
        return grid.withoutRows(row -> {
            List<String> cells = tiles.rows().get(row).cells();
            boolean foreign = emptyMarks.isEmpty()
                    ? cells.get(0).startsWith("---")
                    : cells.stream().noneMatch(emptyMarks::contains);
            return grid.rows().get(row).mayBeRule() && foreign;
        });
    }

    private Grid withoutBareColumns(Grid grid) throws Refusal {
        IntPredicate bare = column -> isBareColumn(grid, column);
        IntPredicate foreign = bare.and(
                column -> !emptyMarks.isEmpty() && grid.column(column).stream().noneMatch(emptyMarks::contains));
        Grid inner = grid.withoutColumns(edges(grid.width(), foreign));
        if (grid.isSquare() && !inner.isSquare() && grid.cells().anyMatch(String::isEmpty)) {
            return refuse(grid, inner.size());
        }
        return withoutGaps(inner);
    }

    /** Bare columns within a grid are what stands between its cells if every second one is, or part two boards. */
    private Grid withoutGaps(Grid inner) throws Refusal {
        Grid spaced = inner.withoutColumns(column -> column % 2 == 1);
        List<Integer> gaps = IntStream.range(1, inner.width() - 1)
                .filter(column -> isBareColumn(inner, column))
                .boxed()
                .toList();
        boolean alternate = inner.width() % 2 == 1
                && IntStream.range(0, inner.width() / 2).allMatch(at -> gaps.contains(2 * at + 1));
        boolean foreignGap = !emptyMarks.isEmpty()
                && gaps.stream()
                        .anyMatch(column -> inner.column(column).stream().noneMatch(emptyMarks::contains));
        if (alternate
                && (foreignGap
                        || (spaced.isSquare() && (spaced.width() > 3 || emptyMarks.isEmpty()) && spaced.width() > 2))) {
            return spaced;
        }
        if (inner.width() == 2 * inner.height() + 1 && inner.height() > 2 && gaps.contains(inner.height())) {
            throw new Refusal(Code.TWO_BOARDS, inner.rows().get(0).quoted());
        }
        if (foreignGap && !inner.isSquare()) {
            throw new Refusal(
                    Code.TWO_READINGS,
                    inner.size(),
                    inner.withoutColumns(gaps::contains).size());
        }
        return inner;
    }

    /** In a sheet, a title or a score that is a number looks like a row with one tile. */
    private Grid withoutTitles(Grid grid) throws Refusal {
        IntPredicate title = row -> mayBeTitle(grid, row);
        Grid rest = grid.withoutRows(title);
        if (rest.height() == grid.height() || rest.height() < 2) {
            return grid;
        }
        if (!emptyMarks.isEmpty() && !emptyMarks.contains("")) {
            return grid.isSquare() ? refuse(grid, rest.size()) : rest;
        }
        Line first = grid.rows().get(0);
        boolean likely = title.test(0)
                && (Cells.hasWords(first.before()) || first.cells().get(0).equals("2048"));
        if (likely && grid.height() == grid.width() + 1) {
            return emptyMarks.isEmpty()
                    ? grid.withoutRows(row -> row == 0)
                    : refuse(grid, grid.width() + "x" + grid.width());
        }
        return grid;
    }

    private Grid withoutDoubtfulEdges(Grid grid) throws Refusal {
        Grid core = separator == Separator.FRAME ? withoutMarkdownLines(grid) : withoutBareEdges(grid);
        if (grid.isSquare() || core.size().equals(grid.size())) {
            return grid;
        }
        if (core.isSquare() && (emptyMarks.isEmpty() || isSetApart(core, grid))) {
            return core;
        }
        int side = Math.min(grid.height(), grid.width());
        if (Math.max(core.height(), core.width()) <= side) {
            return refuse(grid, side + "x" + side);
        }
        return separator == Separator.FRAME || isSheet(grid) || emptyMarks.isEmpty() ? refuse(grid, core.size()) : grid;
    }

    private static Grid withoutBareEdges(Grid grid) {
        // Only a bullet makes a column of dashes, and that stands on the left.
        IntPredicate margin = column -> isBareColumn(grid, column)
                && (column == 0 || grid.column(column).contains(""));
        return grid.withoutRows(edges(grid.height(), row -> grid.rows().get(row).mayBeRule()))
                .withoutColumns(edges(grid.width(), margin));
    }

    /** Returns whether the margin has a reason to be there: as Markdown's header, or to make room for a remark. */
    private boolean isSetApart(Grid core, Grid grid) {
        return separator == Separator.FRAME
                ? core.rows().get(0).number() > grid.rows().get(0).number()
                : core.height() == grid.height() && grid.rows().stream().anyMatch(row -> Cells.hasWords(row.after()));
    }

    private static boolean isSheet(Grid grid) {
        return grid.cells().anyMatch(String::isEmpty) && grid.rows().stream().noneMatch(Line::declared);
    }

    /** What a frame draws is a row, but for the empty header and the short rule that Markdown needs. */
    private static Grid withoutMarkdownLines(Grid grid) {
        boolean emptyHeader = grid.height() > 2 && grid.gapAfter(0) == 1 && grid.gapAfter(1) == 0;
        boolean shortRule = grid.height() > 2
                && grid.gapAfter(0) == 0
                && grid.rows().get(1).cells().get(0).startsWith("-");
        return grid.withoutRows(
                row -> grid.rows().get(row).mayBeRule() && ((row == 0 && emptyHeader) || (row == 1 && shortRule)));
    }

    private static Grid refuse(Grid grid, String other) throws Refusal {
        throw new Refusal(Code.TWO_READINGS, grid.size(), other);
    }

    private static boolean mayBeTitle(Grid grid, int row) {
        List<String> cells = grid.rows().get(row).cells();
        boolean outermost =
                IntStream.range(0, row).allMatch(above -> grid.rows().get(above).isBare())
                        || IntStream.range(row + 1, grid.height())
                                .allMatch(below -> grid.rows().get(below).isBare());
        return outermost
                && !grid.rows().get(row).declared()
                && Cells.isNumber(cells.get(0))
                && cells.stream().skip(1).allMatch(String::isEmpty);
    }

    private static boolean isBareColumn(Grid grid, int column) {
        return grid.column(column).stream().allMatch(Cells::isFaint);
    }

    /** Returns those of the matching places that lie at an end, or that only other matching ones part from it. */
    private static IntPredicate edges(int length, IntPredicate matches) {
        long leading = IntStream.range(0, length).takeWhile(matches).count();
        long trailing = IntStream.range(0, length)
                .takeWhile(at -> matches.test(length - 1 - at))
                .count();
        return at -> at < leading || at >= length - trailing;
    }
}
