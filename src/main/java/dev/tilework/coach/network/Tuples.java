package dev.tilework.coach.network;

import dev.tilework.coach.board.PackedBoard;

/**
 * The features of the network: four shapes of six cells, each laid on the board in its eight symmetries. The tiles
 * under a shape pick one weight from that shape's table.
 *
 * <pre>
 * ####  ....  ###.  ....
 * ##..  ####  ###.  ###.
 * ....  ##..  ....  ###.
 * </pre>
 */
final class Tuples {
    static final int SHAPES = 4;
    static final int TABLE_SIZE = 1 << 24;
    static final int WEIGHTS = SHAPES * TABLE_SIZE;
    static final int FEATURES = SHAPES * 8;

    private Tuples() {}

    /** Fills the array with the index of each weight that the board picks. */
    static void pick(long board, int[] picked) {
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
        picked[at] = outer & 0xFFFFFF;
        picked[at + 1] = TABLE_SIZE + (inner & 0xFFFFFF);
        picked[at + 2] = 2 * TABLE_SIZE + ((outer & 0xFFF) | ((outer >>> 4) & 0xFFF000));
        picked[at + 3] = 3 * TABLE_SIZE + ((inner & 0xFFF) | ((inner >>> 4) & 0xFFF000));
    }
}
