package dev.tilework.ui.kit.input;

import dev.tilework.grid.Direction;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a drag of the mouse or a finger into a direction, as soon as it has gone far enough. */
final class DragDetector {
    private static final double THRESHOLD = 24;

    /** How much more a later leg must run along one axis than the other, so that a slanted drag is no zigzag. */
    private static final double CLEAR_TURN = 2;

    private final boolean turnsWithoutLifting;
    private boolean down;
    private double anchorX;
    private double anchorY;
    private @Nullable Direction last;

    DragDetector(boolean turnsWithoutLifting) {
        this.turnsWithoutLifting = turnsWithoutLifting;
    }

    void press(double x, double y) {
        down = true;
        anchorX = x;
        anchorY = y;
        last = null;
    }

    Optional<Direction> drag(double x, double y) {
        Displacement travel = new Displacement(x - anchorX, y - anchorY);
        if (!down || travel.reach() < THRESHOLD) {
            return Optional.empty();
        }
        anchorX = x;
        anchorY = y;
        down = turnsWithoutLifting;
        double across = Math.min(Math.abs(travel.x()), Math.abs(travel.y()));
        if (last != null && (travel.direction() == last || travel.reach() < CLEAR_TURN * across)) {
            return Optional.empty();
        }
        last = travel.direction();
        return Optional.of(last);
    }

    void release() {
        down = false;
    }
}
