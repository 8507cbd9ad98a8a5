package dev.tilework.coach.network;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.grid.Size;

/**
 * The 3x4 network. A board's value is the points that the network, with no search, expects from the rest of the game.
 * Five shapes of six cells are each laid on the board in its four symmetries.
 *
 * <pre>
 * ####  ....  ###.  ##..  .##.
 * ##..  ####  ###.  ##..  .##.
 * ....  ##..  ....  ##..  .##.
 * </pre>
 */
final class PointsEvaluator implements Evaluator {
    static final Size SIZE = new Size(3, 4);
    static final String FILE_NAME = "3x4.bin";

    /** Weights are stored as whole multiples of this many points. */
    static final float UNIT = 16;

    private static final int SHAPES = 5;
    static final int FEATURES = 4 * SHAPES;
    static final int WEIGHTS = SHAPES * Tuples.TABLE_SIZE;

    private final PackedBoard moves;
    private final Weights weights;
    private final int[] picked = new int[FEATURES];

    PointsEvaluator(PackedBoard moves, Weights weights) {
        this.moves = moves;
        this.weights = weights;
    }

    /** Fills the array with the index of each weight that the board picks. */
    static void pick(long board, int[] picked) {
        long flipped = PackedBoard.flip(board) >>> 16;
        pickShapes(board, picked, 0);
        pickShapes(PackedBoard.mirror(board), picked, SHAPES);
        pickShapes(flipped, picked, 2 * SHAPES);
        pickShapes(PackedBoard.mirror(flipped), picked, 3 * SHAPES);
    }

    private static void pickShapes(long board, int[] picked, int at) {
        int upper = (int) board;
        picked[at] = upper & 0xFFFFFF;
        picked[at + 1] = Tuples.TABLE_SIZE + ((int) (board >>> 16) & 0xFFFFFF);
        picked[at + 2] = 2 * Tuples.TABLE_SIZE + ((upper & 0xFFF) | ((upper >>> 4) & 0xFFF000));
        picked[at + 3] = 3 * Tuples.TABLE_SIZE + twoColumns(board);
        picked[at + 4] = 4 * Tuples.TABLE_SIZE + twoColumns(board >>> 4);
    }

    private static int twoColumns(long board) {
        return (int) ((board & 0xFF) | ((board >>> 8) & 0xFF00) | ((board >>> 16) & 0xFF0000));
    }

    @Override
    public PackedBoard moves() {
        return moves;
    }

    @Override
    public float value(long slid) {
        pick(slid, picked);
        return Math.max(1, UNIT * weights.sum(picked));
    }

    @Override
    public float gain(long board, int way) {
        return moves.points(board, way);
    }
}
