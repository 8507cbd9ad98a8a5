package dev.tilework.coach.network;

import dev.tilework.coach.board.PackedBoard;

/**
 * The 4x4 network on a board that has one cell less to spare than it believes. It would give up a cell behind its larger
 * tiles, which it can afford and the real game cannot, so such boards are marked down.
 */
record CrowdedEvaluator(Evaluator network) implements Evaluator {
    private static final float WITH_A_LOST_CELL = 0.8f;

    private static final long LEFT_COLUMN = 0x0001000100010001L;
    private static final long RIGHT_COLUMN = LEFT_COLUMN << 12;

    /** Tiles with a smaller exponent soon merge or move on, and shut nothing in. */
    private static final int SMALLEST_WALL = 6;

    @Override
    public PackedBoard moves() {
        return network.moves();
    }

    @Override
    public float value(long slid) {
        long open = 0;
        for (int exponent = 0; exponent < SMALLEST_WALL; exponent++) {
            open |= PackedBoard.cellsHolding(slid, exponent);
        }
        long besideOpen = ((open & ~RIGHT_COLUMN) << 4) | ((open & ~LEFT_COLUMN) >>> 4) | (open << 16) | (open >>> 16);
        return (open & ~besideOpen) == 0 ? network.value(slid) : WITH_A_LOST_CELL * network.value(slid);
    }

    @Override
    public float gain(long board, int way) {
        return network.gain(board, way);
    }
}
