package dev.tilework.coach.advice;

import java.util.Arrays;

/** How good a move was, by the share of the position's worth that it gave up. */
public enum Grade {
    BEST(0, 0),
    GOOD(0.0002, 0.01),
    INACCURACY(0.01, 0.05),
    MISTAKE(0.03, 0.10),
    BLUNDER(0.10, 0.20);

    /** So little that no grade's shares reach the next grade's. */
    private static final double SHARE_PER_CHANCE = 0.2;

    private final double leastShare;

    /** What the grade starts at for a level, whose chances are rougher and swing more than those of best play. */
    private final double leastChanceLost;

    Grade(double leastShare, double leastChanceLost) {
        this.leastShare = leastShare;
        this.leastChanceLost = leastChanceLost;
    }

    /** Returns the share that stands for so much of a level's chance: it has that loss's grade, and grows with it. */
    public static double shareOfChanceLost(double chanceLost) {
        double lost = Math.round(1000 * chanceLost) / 1000.0;
        Grade grade = Arrays.stream(values())
                .filter(each -> lost >= each.leastChanceLost)
                .reduce(BEST, (milder, worse) -> worse);
        return grade == BEST ? 0 : grade.leastShare + (lost - grade.leastChanceLost) * SHARE_PER_CHANCE;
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
