package dev.tilework.ui.kit.input;

import java.util.Arrays;

/**
 * Notices a new flick within the inertia of the last, which a Windows touchpad sends unflagged for two seconds: the
 * pace has fallen steadily, and rises again. Pace is the median of the latest steps and takes no notice of time, since a busy
 * window gets its events late, in bunches or added together.
 */
final class Surge {
    private static final int STEPS = 5;

    private static final double FALLEN = 0.75;
    private static final double RISEN = 1.4;

    /** In pixels a step, so that the jitter of slow fingers is no surge. */
    private static final double LEAST_RISE = 5;

    private final double[] steps = new double[STEPS];
    private long count;
    private double pace;
    private int falling;
    private double peak;
    private double low = Double.POSITIVE_INFINITY;

    /** Takes the length of the next step, and returns whether a new flick has begun. */
    boolean with(double step) {
        steps[(int) (count++ % STEPS)] = step;
        double[] sorted = steps.clone();
        Arrays.sort(sorted);
        falling = sorted[STEPS / 2] > pace ? 0 : falling + 1;
        pace = sorted[STEPS / 2];
        peak = Math.max(peak, pace);
        if (falling > STEPS && pace < FALLEN * peak) {
            low = Math.min(low, pace);
        }
        return pace > RISEN * low + LEAST_RISE;
    }
}
