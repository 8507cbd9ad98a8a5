package dev.tilework.coach.advice;

import java.util.Arrays;

/** How good a move was, by the share of the position's worth that it gave up. */
public enum Grade {
    BEST(0),
    GOOD(0.0002),
    INACCURACY(0.01),
    MISTAKE(0.03),
    BLUNDER(0.10);

    private final double leastShare;

    Grade(double leastShare) {
        this.leastShare = leastShare;
    }

    public static Grade of(double share) {
        return Arrays.stream(values())
                .filter(grade -> share >= grade.leastShare)
                .reduce(BEST, (milder, worse) -> worse);
    }

    public double leastShare() {
        return leastShare;
    }

    /** Returns whether the move cost enough to be worth going back to. */
    public boolean isError() {
        return compareTo(INACCURACY) >= 0;
    }
}
