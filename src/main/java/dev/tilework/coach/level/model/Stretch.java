package dev.tilework.coach.level.model;

/**
 * What is left of the way to a goal tile. Each goal has a row of logistic curves, which lie closer together near its
 * end, and a stretch falls between two of them.
 *
 * @param share how far it lies from its curve towards the next
 * @param movesNeeded roughly how many moves the goal is away
 */
record Stretch(int curve, double share, double movesNeeded) {
    static final int SMALLEST_GOAL = 5;
    static final int LARGEST_GOAL = 15;

    private static final int CURVES_PAST_GOAL = 8;
    private static final int CURVES_A_GOAL = 26;
    static final int CURVES = (LARGEST_GOAL - SMALLEST_GOAL + 1) * CURVES_A_GOAL;

    private static final double CURVES_PER_DOUBLING = 1.5;
    private static final double NEAR_SUM = 16;
    private static final double SUM_PER_MOVE = 2.2;
    private static final double MOVES_TO_FOLD = 30;

    static Stretch of(long goal, int sum) {
        int row = Math.max(SMALLEST_GOAL, Math.min(LARGEST_GOAL, Long.numberOfTrailingZeros(goal)));
        double missing = (double) goal - sum;
        double doublings = Math.signum(missing) * Math.log1p(Math.abs(missing) / NEAR_SUM) / Math.log(2);
        double place = Math.max(0, Math.min(CURVES_A_GOAL - 1.001, CURVES_PAST_GOAL + CURVES_PER_DOUBLING * doublings));
        return new Stretch(
                (row - SMALLEST_GOAL) * CURVES_A_GOAL + (int) place,
                place % 1,
                MOVES_TO_FOLD + Math.max(0, missing) / SUM_PER_MOVE);
    }

    /** Returns the logarithm of the moves expected over those needed. */
    double margin(double moves) {
        return Math.log(moves / movesNeeded);
    }
}
