package dev.tilework.coach.search;

import dev.tilework.coach.board.Directions;
import dev.tilework.grid.Direction;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** Searches the moves of a position one level deeper at a time, and keeps the deepest level that the budget allowed. */
final class Deepening {
    static final int MAX_DEPTH = 12;

    private static final double FIRST_GROWTH = 20;

    private final Search search;
    private final BudgetTracker tracker;

    Deepening(Search search, BudgetTracker tracker) {
        this.search = search;
        this.tracker = tracker;
    }

    /**
     * Returns the worth of the moves.
     *
     * @param leastShare a move that is worth less than this share of the best is dropped, to leave time for the rest
     */
    Map<Direction, Float> run(Collection<Direction> moves, float leastShare) {
        Map<Direction, Float> values = rateAll(moves, 0);
        tracker.enforce();
        double expected = 0;
        long lastNodes = 0;
        for (int depth = 1; depth <= MAX_DEPTH && tracker.affords(expected); depth++) {
            long spentBefore = tracker.spent();
            long nodesBefore = tracker.nodes();
            Map<Direction, Float> deeper = rateAll(values.keySet(), depth);
            if (tracker.exhausted()) {
                break;
            }
            float least = leastShare * Collections.max(deeper.values());
            double kept =
                    deeper.values().stream().filter(value -> value >= least).count() / (double) deeper.size();
            deeper.values().removeIf(value -> value < least);
            values = deeper;
            if (leastShare > 0 && values.size() == 1) {
                break;
            }
            long nodes = tracker.nodes() - nodesBefore;
            // Each level multiplies the work, though by less than the last did, as more boards repeat.
            double growth =
                    lastNodes == 0 ? FIRST_GROWTH / 2 : Math.max(1, Math.min(FIRST_GROWTH, 0.7 * nodes / lastNodes));
            expected = (tracker.spent() - spentBefore) * growth * kept;
            lastNodes = Math.round(nodes * kept);
        }
        return values;
    }

    private Map<Direction, Float> rateAll(Collection<Direction> moves, int depth) {
        Map<Direction, Float> values = new EnumMap<>(Direction.class);
        for (Direction move : moves) {
            values.put(move, search.rate(Directions.way(move), depth));
        }
        return values;
    }
}
