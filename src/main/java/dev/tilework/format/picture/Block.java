package dev.tilework.format.picture;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A rectangle of a lattice's cells, given by its first and last row and column. */
record Block(int top, int left, int bottom, int right) {
    static Block around(Collection<Cell> cells) {
        IntSummaryStatistics rows = cells.stream().mapToInt(Cell::row).summaryStatistics();
        IntSummaryStatistics columns = cells.stream().mapToInt(Cell::column).summaryStatistics();
        return new Block(rows.getMin(), columns.getMin(), rows.getMax(), columns.getMax());
    }

    int rows() {
        return bottom - top + 1;
    }

    int columns() {
        return right - left + 1;
    }

    int count() {
        return rows() * columns();
    }

    boolean square() {
        return rows() == columns();
    }

    boolean contains(Cell cell) {
        return cell.row() >= top && cell.row() <= bottom && cell.column() >= left && cell.column() <= right;
    }

    boolean contains(Block other) {
        return other.top >= top && other.bottom <= bottom && other.left >= left && other.right <= right;
    }

    /** In reading order. */
    List<Cell> cells() {
        return IntStream.range(0, count())
                .mapToObj(i -> new Cell(top + i / columns(), left + i % columns()))
                .toList();
    }

    /** The share of the cells that pass a test. */
    double share(Predicate<Cell> test) {
        return (double) cells().stream().filter(test).count() / count();
    }

    /** The outermost row or column on one side. */
    Block edge(Direction side) {
        return switch (side) {
            case UP -> new Block(top, left, top, right);
            case DOWN -> new Block(bottom, left, bottom, right);
            case LEFT -> new Block(top, left, bottom, left);
            case RIGHT -> new Block(top, right, bottom, right);
        };
    }

    /** The row or column just outside one side. */
    Block beyond(Direction side) {
        Block edge = edge(side);
        return new Block(
                edge.top + side.rowStep(),
                edge.left + side.columnStep(),
                edge.bottom + side.rowStep(),
                edge.right + side.columnStep());
    }

    /** Every block within this one that has at most so many rows and columns. */
    List<Block> parts(int longestSide) {
        List<Block> parts = new ArrayList<>();
        for (Cell first : cells()) {
            for (int row = first.row(); row <= Math.min(bottom, first.row() + longestSide - 1); row++) {
                for (int column = first.column();
                        column <= Math.min(right, first.column() + longestSide - 1);
                        column++) {
                    parts.add(new Block(first.row(), first.column(), row, column));
                }
            }
        }
        return parts;
    }
}
