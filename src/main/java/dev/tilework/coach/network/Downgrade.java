package dev.tilework.coach.network;

import dev.tilework.coach.board.FlatBoard;
import java.util.BitSet;
import java.util.Optional;

/** Brings a 4x4 board with huge tiles into the range that the network knows, by closing gaps among its tile values. */
public final class Downgrade {
    /** The largest tile that the network has seen enough of: 16384. */
    public static final int TOP_KNOWN = 14;

    /** Gaps below 64 are left open, since new tiles soon fill them. */
    private static final int LOWEST_GAP = 6;

    private Downgrade() {}

    /** Returns a board with the same tiles equal and in the same order of size, or nothing if there is no room. */
    public static Optional<byte[]> of(byte[] board) {
        byte[] lowered = board.clone();
        while (FlatBoard.top(lowered) > TOP_KNOWN) {
            int gap = highestGap(lowered);
            if (gap < LOWEST_GAP) {
                return Optional.empty();
            }
            for (int cell = 0; cell < lowered.length; cell++) {
                lowered[cell] = (byte) (lowered[cell] > gap ? lowered[cell] - 1 : lowered[cell]);
            }
        }
        return Optional.of(lowered);
    }

    private static int highestGap(byte[] board) {
        BitSet present = new BitSet();
        for (byte exponent : board) {
            present.set(exponent);
        }
        return present.previousClearBit(FlatBoard.top(board));
    }
}
