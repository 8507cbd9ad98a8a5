package dev.tilework.coach.search;

/** Expectimax from one position: the player picks the best move, and chance picks the tile. */
interface Search {
    /** Returns the worth of a legal move, looking this many further moves ahead. It is void if the budget ran out. */
    float rate(int way, int depth);

    /**
     * Returns the depth left after a 4 appears. Where 4s are rare they get one move less, which saves much of the
     * work at little cost.
     */
    static int depthAfterFour(int depth, float chanceOfFour) {
        return chanceOfFour < 0.25f ? Math.max(0, depth - 1) : depth;
    }
}
