package dev.tilework.coach.network;

import dev.tilework.coach.board.FlatBoard;
import dev.tilework.coach.board.PackedBoard;
import java.util.Optional;

/**
 * Brings a late 4x4 board into the range that the network knows, by halving the tiles above a gap in their values. The
 * network then plays to fill that gap, believing that the chain will fold.
 */
public final class Downgrade {
    /** Below this sum a search cannot meet two of the largest tile that can be packed, which would not merge. */
    private static final long LARGEST_SUM = (2L << PackedBoard.MAX_EXPONENT) - 64;

    /** Gaps below 16 are left open, since new tiles soon fill them. */
    private static final int LOWEST_GAP = 4;

    private Downgrade() {}

    /** Returns a board with the same tiles equal and in the same order of size, or nothing if it cannot be packed. */
    public static Optional<byte[]> of(byte[] board) {
        byte[] lowered = board.clone();
        while (sum(lowered) > LARGEST_SUM) {
            if (!closeHighestGap(lowered, FlatBoard.top(lowered))) {
                return Optional.empty();
            }
        }
        boolean closed = true;
        while (closed && isCrowded(lowered)) {
            closed = closeHighestGap(lowered, LargeTiles.SMALLEST);
        }
        return Optional.of(lowered);
    }

    /** Returns whether a board has more kinds of large tile than the network knows. */
    private static boolean isCrowded(byte[] board) {
        return Long.bitCount(exponents(board) >>> LargeTiles.SMALLEST) > Legs.MOST_KNOWN;
    }

    private static boolean closeHighestGap(byte[] board, int below) {
        long gaps = ~exponents(board) & ((1L << below) - 1);
        int gap = Long.SIZE - 1 - Long.numberOfLeadingZeros(gaps);
        for (int cell = 0; cell < board.length && gap >= LOWEST_GAP; cell++) {
            board[cell] = (byte) (board[cell] > gap ? board[cell] - 1 : board[cell]);
        }
        return gap >= LOWEST_GAP;
    }

    private static long exponents(byte[] board) {
        long present = 0;
        for (byte exponent : board) {
            present |= 1L << exponent;
        }
        return present;
    }

    private static long sum(byte[] board) {
        long sum = 0;
        for (byte exponent : board) {
            sum += exponent == 0 ? 0 : 1L << exponent;
        }
        return sum;
    }
}
