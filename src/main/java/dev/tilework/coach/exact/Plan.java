package dev.tilework.coach.exact;

import java.util.stream.IntStream;

/**
 * What one solve covers: every board that play can reach from its start, in the layers from one sum to another.
 *
 * @param root the dealt board to start from, or {@link Subgame#NO_MOVE} to start from every opening board
 * @param ceilings the largest exponent that an endgame's move may leave on each cell; a lower one than 15 makes the
 *     solve quicker, and no longer exact
 */
record Plan(Subgame subgame, long root, int firstSum, int lastSum, long ceilings) {
    static final long NO_CEILINGS = -1;

    /** A solve of up to about this long happens unasked. */
    static final double QUICK_SECONDS = 2;

    /** These two keep a solve within a few hundred megabytes. */
    private static final long LARGEST_LAYER = 40_000_000;

    private static final long LARGEST_HALF = 2_000_000;

    static Plan main(Subgame subgame) {
        return new Plan(subgame, Subgame.NO_MOVE, 2, subgame.lastSum(subgame.openingSum()), NO_CEILINGS);
    }

    static Plan from(Subgame subgame, long root, int sum) {
        return new Plan(subgame, root, sum, subgame.lastSum(sum), NO_CEILINGS);
    }

    boolean isMain() {
        return root == Subgame.NO_MOVE;
    }

    /** Returns the sum up to which layers have starting boards. */
    int lastSeededSum() {
        return isMain() ? subgame.openingSum() : firstSum;
    }

    BoardOrder order() {
        return new BoardOrder(subgame, lastSum);
    }

    IntStream sums() {
        return IntStream.rangeClosed(firstSum / 2, lastSum / 2).map(half -> 2 * half);
    }

    Cost cost() {
        BoardOrder order = order();
        if (HalfBoards.largerHalf(order) > LARGEST_HALF
                || sums().anyMatch(sum -> order.layerSize(sum) > LARGEST_LAYER)) {
            return Cost.TOO_LARGE;
        }
        return sums().mapToObj(sum -> subgame.costPerRank(sum).times((double) order.layerSize(sum)))
                .reduce(Cost.NOTHING, Cost::plus);
    }

    boolean isQuick() {
        return cost().seconds() <= QUICK_SECONDS;
    }
}
