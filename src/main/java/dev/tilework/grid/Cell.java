package dev.tilework.grid;

import org.jspecify.annotations.Nullable;

/** A place on a grid, counted from 0 at the top left. */
public record Cell(int row, int column) {
    /** {@return the neighbour in the given direction, which may lie off the grid} */
    public Cell next(Direction direction) {
        return new Cell(row + direction.rowStep(), column + direction.columnStep());
    }

    // Written out, since linking the generated ones would slow the start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && row == cell.row && column == cell.column;
    }

    @Override
    public int hashCode() {
        return 31 * row + column;
    }
}
