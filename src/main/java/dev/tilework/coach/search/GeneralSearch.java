package dev.tilework.coach.search;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.FlatBoard;
import dev.tilework.twenty48.Rules;

/** Searches a board of any size and preset, with {@link GeneralEvaluator} at the leaves. */
final class GeneralSearch implements Search {

    /** On an open board one empty cell is much like the next, so only about this many are tried. */
    private static final int MOST_CELLS_TRIED = 8;

    private final FlatBoard boards;
    private final GeneralEvaluator evaluator;
    private final TranspositionTable table;
    private final BudgetTracker tracker;
    private final byte[] root;
    private final float chanceOfFour;
    private final int nodeCost;

    /** One board for each depth, which deeper calls leave alone. */
    private final byte[][] scratch;

    GeneralSearch(FlatBoard boards, TranspositionTable table, BudgetTracker tracker, byte[] root, Rules rules) {
        this.boards = boards;
        this.evaluator = new GeneralEvaluator(boards, FlatBoard.top(root));
        this.table = table;
        this.tracker = tracker;
        this.root = root;
        this.chanceOfFour = (float) rules.chanceOfFour();
        this.nodeCost = 1 + root.length / 8;
        this.scratch = new byte[Deepening.MAX_DEPTH + 1][root.length];
    }

    @Override
    public float rate(int way, int depth) {
        boards.move(root, way, scratch[depth]);
        return afterSlide(scratch[depth], depth);
    }

    private float afterSlide(byte[] board, int depth) {
        tracker.count(nodeCost);
        if (depth == 0) {
            return evaluator.rate(board);
        }
        long key = hash(board);
        float value = table.find(key, depth);
        if (Float.isNaN(value)) {
            value = overTiles(board, depth - 1);
            table.keep(key, depth, value);
        }
        return value;
    }

    private float overTiles(byte[] board, int depth) {
        int empty = FlatBoard.emptyCount(board);
        int stride = (empty + MOST_CELLS_TRIED - 1) / MOST_CELLS_TRIED;
        int passed = 0;
        int tried = 0;
        float sum = 0;
        for (int cell = 0; cell < board.length && !tracker.exhausted(); cell++) {
            if (board[cell] == 0 && passed++ % stride == 0) {
                board[cell] = 1;
                sum += (1 - chanceOfFour) * bestMove(board, depth);
                board[cell] = 2;
                sum += chanceOfFour * bestMove(board, depth);
                board[cell] = 0;
                tried++;
            }
        }
        return tried == 0 ? 0 : sum / tried;
    }

    private float bestMove(byte[] board, int depth) {
        float best = 0;
        for (int way = 0; way < Directions.COUNT; way++) {
            if (boards.move(board, way, scratch[depth])) {
                best = Math.max(best, afterSlide(scratch[depth], depth));
            }
        }
        return best;
    }

    private static long hash(byte[] board) {
        long hash = 0;
        for (byte exponent : board) {
            hash = (Long.rotateLeft(hash, 23) + exponent + 1) * 0xBF58476D1CE4E5B9L;
        }
        return hash;
    }
}
