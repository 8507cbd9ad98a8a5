package dev.tilework.coach.level;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;

/** A corner in which a player may keep the largest tile. */
public enum Corner {
    BOTTOM_LEFT(Direction.DOWN, Direction.LEFT),
    BOTTOM_RIGHT(Direction.DOWN, Direction.RIGHT),
    TOP_LEFT(Direction.UP, Direction.LEFT),
    TOP_RIGHT(Direction.UP, Direction.RIGHT);

    private final Direction rowSide;
    private final Direction columnSide;

    Corner(Direction rowSide, Direction columnSide) {
        this.rowSide = rowSide;
        this.columnSide = columnSide;
    }

    /** Returns {@code DOWN} for a corner of the bottom row, and {@code UP} for one of the top row. */
    public Direction rowSide() {
        return rowSide;
    }

    public Direction columnSide() {
        return columnSide;
    }

    public Cell cell(Size size) {
        return new Cell(
                rowSide == Direction.UP ? 0 : size.rows() - 1, columnSide == Direction.LEFT ? 0 : size.columns() - 1);
    }

    /** Returns how many steps along rows and columns a cell is from this corner. */
    public int distanceTo(Cell cell, Size size) {
        Cell own = cell(size);
        return Math.abs(cell.row() - own.row()) + Math.abs(cell.column() - own.column());
    }
}
