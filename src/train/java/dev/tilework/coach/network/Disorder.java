package dev.tilework.coach.network;

import dev.tilework.coach.board.PackedBoard;

/** Measures how far a board is from what people are taught. Left alone, a network settles on play that nobody could copy. */
final class Disorder {
    private static final int FEWEST_IN_A_ROW = 3;
    private static final long CORNERS = 0x1001000000001001L;

    private Disorder() {}

    /** Counts the tiles that are out of place: the largest belongs in a corner, and the next large ones along its edge. */
    static int faults(long board, int leg) {
        if (Integer.bitCount(leg) < FEWEST_IN_A_ROW) {
            return largestInACorner(board) ? 0 : 1;
        }
        long turned = PackedBoard.transpose(board);
        int most = Math.max(
                Math.max(inPlace(board, leg), inPlace(board >>> 48, leg)),
                Math.max(inPlace(turned, leg), inPlace(turned >>> 48, leg)));
        return Math.min(PackedBoard.SIDE, Integer.bitCount(leg)) - most;
    }

    /** Returns the exponent of the largest of a leg's large tiles. */
    static int largestExponent(int leg) {
        return LargeTiles.SMALLEST + Integer.numberOfTrailingZeros(Integer.highestOneBit(leg));
    }

    private static int inPlace(long row, int leg) {
        return Math.max(inPlaceFromLeft(row, leg), inPlaceFromLeft(PackedBoard.mirror(row), leg));
    }

    private static int inPlaceFromLeft(long row, int leg) {
        int count = 0;
        int rest = leg;
        while (rest != 0 && count < PackedBoard.SIDE && ((row >>> (4 * count)) & 0xF) == largestExponent(rest)) {
            rest ^= Integer.highestOneBit(rest);
            count++;
        }
        return count;
    }

    private static boolean largestInACorner(long board) {
        int exponent = PackedBoard.MAX_EXPONENT;
        while (PackedBoard.cellsHolding(board, exponent) == 0) {
            exponent--;
        }
        return (PackedBoard.cellsHolding(board, exponent) & CORNERS) != 0;
    }
}
