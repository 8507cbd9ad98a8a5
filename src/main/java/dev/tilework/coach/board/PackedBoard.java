package dev.tilework.coach.board;

/**
 * A 4x4 board in one {@code long}: an exponent in each four bits, the top left cell lowest. Whole rows are slid by
 * looking them up.
 */
public final class PackedBoard {
    /** The largest exponent that fits. Two such tiles do not merge here. */
    public static final int MAX_EXPONENT = 15;

    private static final int ROW_PATTERNS = 1 << 16;
    private static final long LOW_BITS = 0x1111111111111111L;

    private final char[] slidLeft = new char[ROW_PATTERNS];
    private final char[] slidRight = new char[ROW_PATTERNS];
    private final int[] rowPoints = new int[ROW_PATTERNS];

    public PackedBoard() {
        for (int row = 0; row < ROW_PATTERNS; row++) {
            tabulate(row);
        }
    }

    private void tabulate(int row) {
        int slid = 0;
        int filled = 0;
        int mergeable = 0;
        for (int rest = row; rest != 0; rest >>>= 4) {
            int exponent = rest & 0xF;
            if (exponent != 0 && exponent == mergeable && exponent < MAX_EXPONENT) {
                slid += 1 << (filled - 4);
                rowPoints[row] += 2 << exponent;
                mergeable = 0;
            } else if (exponent != 0) {
                slid |= exponent << filled;
                filled += 4;
                mergeable = exponent;
            }
        }
        slidLeft[row] = (char) slid;
        slidRight[(int) mirror(row)] = (char) mirror(slid);
    }

    public static long pack(byte[] exponents) {
        long board = 0;
        for (int cell = 0; cell < exponents.length; cell++) {
            board |= (long) exponents[cell] << (4 * cell);
        }
        return board;
    }

    public long slide(long board, int way) {
        char[] slid = (way & 1) == 0 ? slidLeft : slidRight;
        return way < 2 ? transpose(slideRows(transpose(board), slid)) : slideRows(board, slid);
    }

    /** A line's merges are worth the same from either end, so only the axis matters. */
    public int points(long board, int way) {
        long rows = way < 2 ? transpose(board) : board;
        return rowPoints[(char) rows]
                + rowPoints[(char) (rows >>> 16)]
                + rowPoints[(char) (rows >>> 32)]
                + rowPoints[(char) (rows >>> 48)];
    }

    private static long slideRows(long board, char[] slid) {
        return slid[(char) board]
                | ((long) slid[(char) (board >>> 16)] << 16)
                | ((long) slid[(char) (board >>> 32)] << 32)
                | ((long) slid[(char) (board >>> 48)] << 48);
    }

    /** Returns the lowest bit of each empty cell. Each such bit is a 2 on that cell, and twice it a 4. */
    public static long emptyCells(long board) {
        long any = board | (board >>> 2);
        return ~(any | (any >>> 1)) & LOW_BITS;
    }

    public static long transpose(long board) {
        long cells = (board ^ (board >>> 12)) & 0x0000F0F00000F0F0L;
        long swapped = board ^ cells ^ (cells << 12);
        long blocks = (swapped ^ (swapped >>> 24)) & 0x00000000FF00FF00L;
        return swapped ^ blocks ^ (blocks << 24);
    }

    /** Swaps left and right. */
    public static long mirror(long board) {
        long pairs = ((board & 0x0F0F0F0F0F0F0F0FL) << 4) | ((board >>> 4) & 0x0F0F0F0F0F0F0F0FL);
        return ((pairs & 0x00FF00FF00FF00FFL) << 8) | ((pairs >>> 8) & 0x00FF00FF00FF00FFL);
    }

    /** Swaps top and bottom. */
    public static long flip(long board) {
        long halves = Long.rotateLeft(board, 32);
        return ((halves & 0x0000FFFF0000FFFFL) << 16) | ((halves >>> 16) & 0x0000FFFF0000FFFFL);
    }
}
