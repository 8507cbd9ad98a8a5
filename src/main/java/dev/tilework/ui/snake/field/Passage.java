package dev.tilework.ui.snake.field;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import javafx.geometry.Point2D;

/** A snake's way through one cell, from edge to edge: straight, or a quarter circle. */
record Passage(Cell cell, Direction in, Direction out) {
    /** Returns a point at a share of the way, and a distance to one side of it. */
    Point2D point(double share, double aside) {
        double half = Cells.SIDE / 2.0;
        Point2D forward = Cells.along(in);
        Point2D entry = Cells.centre(cell).subtract(forward.multiply(half));
        if (in == out) {
            return entry.add(forward.multiply(share * Cells.SIDE)).add(-forward.getY() * aside, forward.getX() * aside);
        }
        Point2D inward = Cells.along(out);
        double angle = share * Math.PI / 2;
        Point2D spoke = forward.multiply(Math.sin(angle)).subtract(inward.multiply(Math.cos(angle)));
        return entry.add(inward.multiply(half)).add(spoke.multiply(Math.max(0, half + aside)));
    }
}
