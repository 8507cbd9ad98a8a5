package dev.tilework.coach.advice;

import java.util.Arrays;

/** How good a move was, by the share of the position's worth that it gave up. */
public enum Grade {
    BEST(0.0002),
    GOOD(0.01),
    INACCURACY(0.03),
    MISTAKE(0.10),
    BLUNDER(Double.POSITIVE_INFINITY);

    private final double below;

    Grade(double below) {
        this.below = below;
    }

    public static Grade of(double share) {
        return Arrays.stream(values())
                .filter(grade -> share < grade.below)
                .findFirst()
                .orElse(BLUNDER);
    }

    /** Returns whether the move cost enough to be worth going back to. */
    public boolean isError() {
        return compareTo(INACCURACY) >= 0;
    }
}
