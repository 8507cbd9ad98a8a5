package dev.tilework.coach.search;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.network.Evaluator;
import dev.tilework.twenty48.Rules;

/** Searches a packed board, with a network at the leaves. */
final class NetworkSearch implements Search {
    private final Evaluator network;
    private final PackedBoard moves;
    private final TranspositionTable table;
    private final BudgetTracker tracker;
    private final long root;
    private final float chanceOfFour;

    NetworkSearch(Evaluator network, TranspositionTable table, BudgetTracker tracker, long root, Rules rules) {
        this.network = network;
        this.moves = network.moves();
        this.table = table;
        this.tracker = tracker;
        this.root = root;
        this.chanceOfFour = (float) rules.chanceOfFour();
    }

    @Override
    public float rate(int way, int depth) {
        return network.gain(root, way) + afterSlide(moves.slide(root, way), depth);
    }

    private float afterSlide(long board, int depth) {
        float value = table.find(board, depth);
        if (Float.isNaN(value)) {
            tracker.count(1);
            value = network.known(board);
            if (Float.isNaN(value)) {
                value = depth == 0 ? network.value(board) : overTiles(board, depth - 1);
            }
            table.keep(board, depth, value);
        }
        return value;
    }

    private float overTiles(long board, int depth) {
        long empty = moves.emptyCells(board);
        int depthAfterFour = Search.depthAfterFour(depth, chanceOfFour);
        float sum = 0;
        for (long rest = empty; rest != 0 && !tracker.exhausted(); rest &= rest - 1) {
            long two = Long.lowestOneBit(rest);
            sum += (1 - chanceOfFour) * bestMove(board | two, depth)
                    + chanceOfFour * bestMove(board | (two << 1), depthAfterFour);
        }
        return sum / Long.bitCount(empty);
    }

    private float bestMove(long board, int depth) {
        float best = 0;
        for (int way = 0; way < Directions.COUNT; way++) {
            long slid = moves.slide(board, way);
            if (slid != board) {
                best = Math.max(best, network.gain(board, way) + afterSlide(slid, depth));
            }
        }
        return best;
    }
}
