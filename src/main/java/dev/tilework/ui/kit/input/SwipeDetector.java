package dev.tilework.ui.kit.input;

import dev.tilework.grid.Direction;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns a trackpad's scroll events, and the system's own swipes, into one direction for each stroke. It fires once, and
 * is armed again by the stroke's end, a quiet gap, a new flick, or a clear change of direction.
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

    /** A tilted wheel that is held waits about 400 ms before it first repeats, as a key does. */
    private static final long FIRST_REPEAT_MILLIS = 450;

    private final boolean mac;
    private Surge surge = new Surge();
    private Displacement travel = Displacement.NONE;
    private @Nullable Direction fired;
    private boolean fingersDown;
    private boolean tilted;
    private long lastMillis = Long.MIN_VALUE / 2;
    private long lastGap;
    private int events;
    private boolean justMoved;

    SwipeDetector(boolean mac) {
        this.mac = mac;
    }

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
        Displacement step = new Displacement(x, y);
        note(millis);
        // Without fingers macOS is turning a wheel, whose notch may be as little as a pixel.
        boolean macWheel = mac && !fingersDown;
        tilted = events == 1 && y == 0 && (macWheel || step.reach() >= THRESHOLD);
        if (step.direction() == fired && !mac && surge.with(step.reach())) {
            fired = null;
            return fire(step.direction());
        }
        travel = step.direction() == fired ? Displacement.NONE : travel.plus(step);
        double needed = fired != null ? CLEAR_CHANGE : macWheel ? 0 : THRESHOLD;
        return travel.reach() >= needed ? fire(travel.direction()) : Optional.empty();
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
        tilted = false;
        lastGap = events++ == 0 ? 0 : gap;
        lastMillis = millis;
    }

    /** Inertia that is not flagged as such dies away in ever longer gaps, which must not pass for a pause. */
    private long quietMillis() {
        if (fingersDown) {
            return RESTING_FINGERS_MILLIS;
        }
        if (tilted) {
            return FIRST_REPEAT_MILLIS;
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
        surge = new Surge();
        travel = Displacement.NONE;
        return again ? Optional.empty() : Optional.of(direction);
    }

    private void arm() {
        fired = null;
        travel = Displacement.NONE;
        events = 0;
    }
}
