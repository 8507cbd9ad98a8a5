package dev.tilework.ui.snake.field;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import javafx.geometry.Point2D;

/** Where cells lie in the drawing. */
final class Cells {
    /** A cell's side, before the drawing is scaled to the window. */
    static final int SIDE = 20;

    private Cells() {}

    static Point2D centre(Cell cell) {
        return new Point2D((cell.column() + 0.5) * SIDE, (cell.row() + 0.5) * SIDE);
    }

    /** Returns a unit vector. */
    static Point2D along(Direction way) {
        return new Point2D(way.columnStep(), way.rowStep());
    }

    static double degrees(Direction way) {
        return Math.toDegrees(Math.atan2(way.rowStep(), way.columnStep()));
    }

    /** Returns the way from a cell to its neighbour, which lies at the far side if the edge between them wraps. */
    static Direction way(Cell from, Cell to) {
        boolean vertical = from.column() == to.column();
        int step = vertical ? to.row() - from.row() : to.column() - from.column();
        if (step == 1 || step < -1) {
            return vertical ? Direction.DOWN : Direction.RIGHT;
        }
        return vertical ? Direction.UP : Direction.LEFT;
    }
}
