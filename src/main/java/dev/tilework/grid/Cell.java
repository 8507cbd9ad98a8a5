package dev.tilework.grid;

/** A place on a grid, counted from 0 at the top left. */
public record Cell(int row, int column) {
    /** {@return the neighbour in the given direction, which may lie off the grid} */
    public Cell next(Direction direction) {
        return new Cell(row + direction.rowStep(), column + direction.columnStep());
    }
}
