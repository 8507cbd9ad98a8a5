package dev.tilework.ui.kit.input;

import dev.tilework.grid.Direction;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns a trackpad's scroll events, and the system's own swipes, into one direction for each stroke. It fires once, and
 * is armed again by the stroke's end, a quiet gap, or a clear change of direction.
 */
final class SwipeDetector {
    private static final double THRESHOLD = 32;

    /** More than two notches, since a slanted stroke on Linux mixes whole notches of both axes. */
    private static final double CLEAR_CHANGE = 100;

    private static final long QUIET_MILLIS = 150;
    private static final long QUIET_AFTER_MOVE_MILLIS = 250;
    private static final long LONGEST_QUIET_MILLIS = 450;
    private static final long RESTING_FINGERS_MILLIS = 2000;
    private static final int EVENTS_IN_A_FLICK = 5;

    private Displacement travel = Displacement.NONE;
    private @Nullable Direction fired;
    private boolean fingersDown;
    private long lastMillis = Long.MIN_VALUE / 2;
    private long lastGap;
    private int events;
    private boolean justMoved;

    /** Only macOS says when a stroke starts and finishes. */
    void start(long millis) {
        arm();
        fingersDown = true;
        lastMillis = millis;
    }

    void finish() {
        fingersDown = false;
        travel = Displacement.NONE;
        events = 0;
    }

    Optional<Direction> scroll(double x, double y, boolean inertia, long millis) {
        if (inertia || (x == 0 && y == 0)) {
            return Optional.empty();
        }
        note(millis);
        Displacement step = new Displacement(x, y);
        travel = step.direction() == fired ? Displacement.NONE : travel.plus(step);
        return travel.reach() >= (fired == null ? THRESHOLD : CLEAR_CHANGE)
                ? fire(travel.direction())
                : Optional.empty();
    }

    Optional<Direction> swipe(Direction direction, long millis) {
        note(millis);
        return fired == null ? fire(direction) : Optional.empty();
    }

    /** Events carry no time of their own, so the time that a move takes to make and draw must not pass for a pause. */
    void moveMade(long millis) {
        lastMillis = millis;
        justMoved = true;
    }

    private void note(long millis) {
        long gap = millis - lastMillis;
        if (gap > quietMillis()) {
            arm();
        }
        justMoved = false;
        lastGap = events++ == 0 ? 0 : gap;
        lastMillis = millis;
    }

    /** Inertia that is not flagged as such dies away in ever longer gaps, which must not pass for a pause. */
    private long quietMillis() {
        if (fingersDown) {
            return RESTING_FINGERS_MILLIS;
        }
        if (justMoved) {
            return QUIET_AFTER_MOVE_MILLIS;
        }
        return events < EVENTS_IN_A_FLICK
                ? QUIET_MILLIS
                : Math.min(LONGEST_QUIET_MILLIS, Math.max(QUIET_MILLIS, 3 * lastGap));
    }

    private Optional<Direction> fire(Direction direction) {
        boolean again = direction == fired;
        fired = direction;
        travel = Displacement.NONE;
        return again ? Optional.empty() : Optional.of(direction);
    }

    private void arm() {
        fired = null;
        fingersDown = false;
        travel = Displacement.NONE;
        events = 0;
    }
}
