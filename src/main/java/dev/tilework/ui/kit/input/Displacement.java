package dev.tilework.ui.kit.input;

import dev.tilework.grid.Direction;

/** A distance covered by a finger or a scroll, in pixels to the right and down. */
record Displacement(double x, double y) {
    static final Displacement NONE = new Displacement(0, 0);

    Displacement plus(Displacement more) {
        return new Displacement(x + more.x, y + more.y);
    }

    /** Returns the distance along the dominant axis. */
    double reach() {
        return Math.max(Math.abs(x), Math.abs(y));
    }

    Direction direction() {
        if (Math.abs(x) > Math.abs(y)) {
            return x > 0 ? Direction.RIGHT : Direction.LEFT;
        }
        return y > 0 ? Direction.DOWN : Direction.UP;
    }
}
