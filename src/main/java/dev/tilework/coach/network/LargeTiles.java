package dev.tilework.coach.network;

import dev.tilework.coach.board.Fold;
import dev.tilework.coach.board.PackedBoard;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The tiles of 512 and more on a packed board. They cut a game into <em>legs</em>: each new 512 ends one leg and starts
 * the next. Within a leg they are only in the way, so the network is shown their order and not their values, and what it
 * learns beside 2048, 1024 and 512 also serves beside 16384, 4096 and 1024.
 */
public final class LargeTiles {
    /** The exponent of the smallest large tile. */
    public static final int SMALLEST = 9;

    private static final long HIGH_BITS = 0x8888888888888888L;

    private LargeTiles() {}

    /**
     * Returns how many 512s the large tiles add up to. Its bits are the large tiles, once equal ones have merged. The
     * most crowded leg lasts until its two 512s have met, since no other stage has seen six sizes of large tile.
     */
    public static int leg(long board) {
        int leg = 0;
        int sizes = 0;
        for (long rest = cells(board); rest != 0; rest &= rest - 1) {
            int size = 1 << rank(board, Long.numberOfTrailingZeros(rest));
            leg += size;
            sizes |= size;
        }
        return Integer.bitCount(sizes) >= Legs.MOST_KNOWN ? sizes : leg;
    }

    /** Returns a board as the network is shown it. One large tile too many is made up for by halving them all. */
    static long asShown(long board, int leg) {
        long closed = closeGaps(board, leg);
        return Integer.bitCount(leg) > Legs.MOST_KNOWN ? closed - cells(closed) : closed;
    }

    /** Closes the gaps among the large tiles' values, but for those that their merges will fill. */
    private static long closeGaps(long board, int leg) {
        long cells = cells(board);
        int used = leg;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            used |= 1 << rank(board, Long.numberOfTrailingZeros(rest));
        }
        long closed = board;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int shift = Long.numberOfTrailingZeros(rest);
            closed -= (long) Integer.bitCount(~used & ((1 << rank(board, shift)) - 1)) << shift;
        }
        return closed;
    }

    /** Returns the indices of the large tiles' cells, from the smallest tile up. */
    static List<Integer> ascending(long board) {
        long cells = cells(board);
        return IntStream.range(0, Long.SIZE / 4)
                .filter(cell -> ((cells >>> (4 * cell)) & 1) != 0)
                .boxed()
                .sorted(Comparator.comparingInt(cell -> rank(board, 4 * cell)))
                .toList();
    }

    /** Returns the board without its small tiles. */
    static long alone(long board) {
        return board & (cells(board) * PackedBoard.MAX_EXPONENT);
    }

    /** Returns whether the large tiles are of just the sizes that their leg has, so that none is waiting to be folded. */
    static boolean areOfSizes(long board, int leg) {
        return ascending(board).stream()
                        .mapToInt(cell -> 1 << rank(board, 4 * cell))
                        .reduce(0, (sizes, size) -> sizes | size)
                == leg;
    }

    /** Returns whether the large tiles lie so that they can be folded into one, should their gaps be filled. */
    static boolean areInOrder(long board) {
        List<Integer> cells = ascending(board);
        return cells.isEmpty() || Fold.length(cells, 0) == cells.size();
    }

    static int rank(long board, int shift) {
        return (int) ((board >>> shift) & 0xF) - SMALLEST;
    }

    /** Returns the lowest bit of each large tile's cell. */
    static long cells(long board) {
        return (board & ((board << 1) | (board << 2) | (board << 3)) & HIGH_BITS) >>> 3;
    }
}
