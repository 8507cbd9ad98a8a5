package dev.tilework.coach.exact;

import dev.tilework.coach.board.PackedBoard;

/**
 * One worker's share of a layer, and its scratch space. The inner loops each do one simple thing to a whole batch, so
 * that the processor can fetch for many boards at once and has few branches to guess.
 */
final class Batch {
    static final int CAPACITY = 1 << 15;

    final long[] boards = new long[CAPACITY];

    /** The boards' {@linkplain HalfBoards#code codes}. */
    final long[] codes = new long[CAPACITY];

    /** Of each move that play goes on from: the code of the slid board, the index of its dealt board, and its gain. */
    final long[] slidCodes = new long[CAPACITY];

    final int[] origins = new int[CAPACITY];
    final float[] gains = new float[CAPACITY];

    /** Of each of those moves, its gain and the value of its slid board together. */
    final float[] worths = new float[CAPACITY];

    /** Ranks that are about to be marked, with room for all that one more board can add. */
    final int[] ranks = new int[CAPACITY + PackedBoard.SIDE * PackedBoard.SIDE];

    /** For each board, the value of its best move so far. */
    final float[] best = new float[CAPACITY];

    /** A bit for each rank of the layer that is being listed. */
    final long[] marks;

    int count;

    /** The index in its layer of the batch's first board. */
    int first;

    Batch(int mostRanks) {
        marks = new long[Layer.wordsFor(mostRanks)];
    }

    void markRanks(int howMany) {
        for (int index = 0; index < howMany; index++) {
            Layer.mark(marks, ranks[index]);
        }
    }
}
