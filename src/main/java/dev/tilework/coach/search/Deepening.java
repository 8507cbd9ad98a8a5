package dev.tilework.coach.search;

import dev.tilework.grid.Direction;
import java.util.ArrayList;
import java.util.List;

/**
 * The deepest search of every legal move that a budget allowed.
 *
 * @param values one for each of the moves asked about, in their order
 */
public record Deepening(List<Float> values, int depth) {
    public static final int MAX_DEPTH = 12;

    private static final double FIRST_GROWTH = 20;

    public static Deepening run(Search search, List<Direction> moves, BudgetTracker tracker, int maxDepth) {
        Deepening done = new Deepening(rateAll(search, moves, 0), 0);
        tracker.enforce();
        double expected = 0;
        long lastNodes = 0;
        while (done.depth < maxDepth && tracker.affords(expected)) {
            long spentBefore = tracker.spent();
            long nodesBefore = tracker.nodes();
            List<Float> values = rateAll(search, moves, done.depth + 1);
            if (tracker.exhausted()) {
                break;
            }
            done = new Deepening(values, done.depth + 1);
            long nodes = tracker.nodes() - nodesBefore;
            // Each level multiplies the work, though by less than the last did, as more boards repeat.
            double growth =
                    lastNodes == 0 ? FIRST_GROWTH / 2 : Math.max(1, Math.min(FIRST_GROWTH, 0.7 * nodes / lastNodes));
            expected = (tracker.spent() - spentBefore) * growth;
            lastNodes = nodes;
        }
        return done;
    }

    private static List<Float> rateAll(Search search, List<Direction> moves, int depth) {
        List<Float> values = new ArrayList<>(moves.size());
        for (Direction move : moves) {
            values.add(search.rate(move, depth));
        }
        return values;
    }
}
