package dev.tilework.coach.network;

import dev.tilework.coach.board.PackedBoard;

/**
 * The features of the network: four shapes of five cells, each laid on the board in its eight symmetries. The tiles
 * under a shape pick one weight from that shape's table.
 *
 * <pre>
 * ####  ....  ###.  ....
 * #...  ####  ##..  ###.
 * ....  #...  ....  ##..
 * </pre>
 *
 * A shape cannot see how far the game has come, so each stage of it has tables of its own.
 */
public final class Tuples {
    public static final int STAGES = 3;
    public static final int SHAPES = 4;
    public static final int TABLE_SIZE = 1 << 20;
    public static final int WEIGHTS = SHAPES * TABLE_SIZE;
    public static final int FEATURES = SHAPES * 8;

    /** The tile that starts the second stage. Its double starts the third. */
    public static final int SECOND_STAGE_TILE = 8192;

    private static final long HIGH_BITS = 0x8888888888888888L;

    private Tuples() {}

    public static int stage(long board) {
        long twelveUp = board & (board << 1) & HIGH_BITS;
        return (twelveUp & (board << 2)) != 0 ? 2 : (twelveUp & (board << 3)) != 0 ? 1 : 0;
    }

    /** Fills the array with the index of each weight that the board picks. */
    public static void pick(long board, int[] picked) {
        pickMirrored(board, picked, 0);
        pickMirrored(PackedBoard.transpose(board), picked, 4 * SHAPES);
    }

    private static void pickMirrored(long board, int[] picked, int at) {
        long mirrored = PackedBoard.mirror(board);
        pickShapes(board, picked, at);
        pickShapes(mirrored, picked, at + SHAPES);
        pickShapes(PackedBoard.flip(board), picked, at + 2 * SHAPES);
        pickShapes(PackedBoard.flip(mirrored), picked, at + 3 * SHAPES);
    }

    private static void pickShapes(long board, int[] picked, int at) {
        int outer = (int) board;
        int inner = (int) (board >>> 16);
        picked[at] = outer & 0xFFFFF;
        picked[at + 1] = TABLE_SIZE + (inner & 0xFFFFF);
        picked[at + 2] = 2 * TABLE_SIZE + ((outer & 0xFFF) | ((outer >>> 4) & 0xFF000));
        picked[at + 3] = 3 * TABLE_SIZE + ((inner & 0xFFF) | ((inner >>> 4) & 0xFF000));
    }
}
