package dev.tilework.format.typed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows of equal length, each still tied to its line of the text. */
record Grid(List<Line> rows) {
    int height() {
        return rows.size();
    }

    int width() {
        return rows.get(0).cells().size();
    }

    boolean isSquare() {
        return height() == width();
    }

    String size() {
        return height() + "x" + width();
    }

    List<String> column(int index) {
        return rows.stream().map(row -> row.cells().get(index)).toList();
    }

    Stream<String> cells() {
        return rows.stream().flatMap(row -> row.cells().stream());
    }

    /** Returns how many lines lie between a row and the next. */
    int gapAfter(int row) {
        return rows.get(row + 1).number() - rows.get(row).number() - 1;
    }

    /** Returns the runs of rows that have no more than this many lines between them. */
    List<List<Line>> blocks(int gap) {
        List<List<Line>> blocks = new ArrayList<>();
        for (int from = 0, row = 0; row < height(); row++) {
            if (row == height() - 1 || gapAfter(row) > gap) {
                blocks.add(rows.subList(from, row + 1));
                from = row + 1;
            }
        }
        return blocks;
    }

    Grid withoutRows(IntPredicate dropped) {
        return new Grid(IntStream.range(0, height())
                .filter(dropped.negate())
                .mapToObj(rows::get)
                .toList());
    }

    Grid withoutColumns(IntPredicate dropped) {
        int[] kept = IntStream.range(0, width()).filter(dropped.negate()).toArray();
        return new Grid(rows.stream()
                .map(row ->
                        row.with(Arrays.stream(kept).mapToObj(row.cells()::get).toList()))
                .toList());
    }
}
