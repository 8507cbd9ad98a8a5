package dev.tilework.ui.snake.pace;

/** Turns frames, however they come, into steps of a fixed length. Time lost in a stall is not made up. */
final class StepClock {
    private static final double STALL_MILLIS = 150;

    private double lastFrame = Double.NaN;
    private double intoStep;

    void restart() {
        lastFrame = Double.NaN;
        intoStep = 0;
    }

    /** Notes a frame, and returns whether a step is due. There is never more than one. */
    boolean frame(double nowMillis, int stepMillis) {
        double elapsed = Double.isNaN(lastFrame) ? 0 : nowMillis - lastFrame;
        lastFrame = nowMillis;
        intoStep += elapsed;
        if (intoStep < stepMillis) {
            return false;
        }
        intoStep = elapsed > Math.min(STALL_MILLIS, stepMillis) ? 0 : intoStep - stepMillis;
        return true;
    }

    double progress(int stepMillis) {
        return Math.min(1, intoStep / stepMillis);
    }
}
