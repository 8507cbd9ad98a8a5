package dev.tilework.coach.search;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.network.Network;
import dev.tilework.coach.network.NetworkLoader;
import dev.tilework.coach.network.Tuples;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Rules;

/** Searches a packed 4x4 board, with the network at the leaves. Its values are expected points. */
public final class NetworkSearch implements Search {

    private final PackedBoard boards;
    private final Network network;
    private final TranspositionTable table;
    private final BudgetTracker tracker;
    private final long root;
    private final float chanceOfFour;
    private final int[] scratch = new int[Tuples.FEATURES];

    public NetworkSearch(
            NetworkLoader.Loaded knowledge, TranspositionTable table, BudgetTracker tracker, long root, Rules rules) {
        this.boards = knowledge.boards();
        this.network = knowledge.network();
        this.table = table;
        this.tracker = tracker;
        this.root = root;
        this.chanceOfFour = (float) rules.chanceOfFour();
    }

    @Override
    public float rate(Direction direction, int depth) {
        int way = Directions.ALL.indexOf(direction);
        return boards.points(root, way) + afterSlide(boards.slide(root, way), depth);
    }

    private float afterSlide(long board, int depth) {
        float value = table.find(board, depth);
        if (Float.isNaN(value)) {
            tracker.count(1);
            // The network can fall below zero on a board that it has never seen, yet playing on always beats losing.
            value = depth == 0 ? Math.max(1, network.value(board, scratch)) : overTiles(board, depth - 1);
            table.keep(board, depth, value);
        }
        return value;
    }

    private float overTiles(long board, int depth) {
        long empty = boards.emptyCells(board);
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
            long slid = boards.slide(board, way);
            if (slid != board) {
                best = Math.max(best, boards.points(board, way) + afterSlide(slid, depth));
            }
        }
        return best;
    }
}
