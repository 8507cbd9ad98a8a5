package dev.tilework.coach.board;

import dev.tilework.grid.Size;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Moves for a board of up to four rows and columns that is held in one {@code long}: an exponent in each four bits,
 * sixteen bits to a row, the top left cell lowest. Whole rows are slid by looking them up.
 */
public final class PackedBoard {
    /** The largest exponent that fits. Two such tiles do not merge here. */
    public static final int MAX_EXPONENT = 15;

    public static final int SIDE = 4;
    public static final Size FULL_SIZE = new Size(SIDE, SIDE);

    /** The lowest bit of every cell. */
    public static final long LOW_BITS = 0x1111111111111111L;

    private static final int ROW_PATTERNS = 1 << 16;

    private final char[] slidLeft = new char[ROW_PATTERNS];
    private final char[] slidRight = new char[ROW_PATTERNS];
    private final int[] pointsLeft = new int[ROW_PATTERNS];

    /** For each way, the bits between a smaller board and the side that its tiles slide towards. */
    private final int[] margins;

    private final long cells;

    /** Makes the moves of a 4x4 board whose tiles merge once. */
    public PackedBoard() {
        this(FULL_SIZE, false);
    }

    public PackedBoard(Size size, boolean chainsMerges) {
        margins = new int[] {0, 4 * (SIDE - size.rows()), 0, 4 * (SIDE - size.columns())};
        cells = cellsOf(size);
        for (int row = 0; row < ROW_PATTERNS; row++) {
            int slid = slideOnce(row, row);
            for (int before = row; chainsMerges && slid != before; slid = slideOnce(slid, row)) {
                before = slid;
            }
            slidLeft[row] = (char) slid;
            slidRight[(int) mirror(row)] = (char) mirror(slid);
        }
    }

    private int slideOnce(int row, int creditedRow) {
        int slid = 0;
        int filled = 0;
        int mergeable = 0;
        for (int rest = row; rest != 0; rest >>>= 4) {
            int exponent = rest & 0xF;
            if (exponent != 0 && exponent == mergeable && exponent < MAX_EXPONENT) {
                slid += 1 << (filled - 4);
                pointsLeft[creditedRow] += 2 << exponent;
                mergeable = 0;
            } else if (exponent != 0) {
                slid |= exponent << filled;
                filled += 4;
                mergeable = exponent;
            }
        }
        return slid;
    }

    /** Packs a board's exponents, given row by row. */
    public static long pack(byte[] exponents, Size size) {
        long board = 0;
        for (int index = 0; index < exponents.length; index++) {
            board |= (long) exponents[index] << (4 * (index / size.columns() * SIDE + index % size.columns()));
        }
        return board;
    }

    /** Returns the lowest bit of each cell that a board of this size has. */
    public static long cellsOf(Size size) {
        byte[] twos = new byte[size.cells()];
        Arrays.fill(twos, (byte) 1);
        return pack(twos, size);
    }

    public long slide(long board, int way) {
        long rows = way < 2 ? transpose(board) : board;
        long slid = (way & 1) == 0
                ? slideRows(rows, slidLeft)
                : slideRows(rows << margins[way], slidRight) >>> margins[way];
        return way < 2 ? transpose(slid) : slid;
    }

    public int points(long board, int way) {
        long lines = way < 2 ? transpose(board) : board;
        long rows = (way & 1) == 0 ? lines : mirror(lines);
        return pointsLeft[(char) rows]
                + pointsLeft[(char) (rows >>> 16)]
                + pointsLeft[(char) (rows >>> 32)]
                + pointsLeft[(char) (rows >>> 48)];
    }

    private static long slideRows(long board, char[] slid) {
        return slid[(char) board]
                | ((long) slid[(char) (board >>> 16)] << 16)
                | ((long) slid[(char) (board >>> 32)] << 32)
                | ((long) slid[(char) (board >>> 48)] << 48);
    }

    /** Returns the lowest bit of each empty cell. Each such bit is a 2 on that cell, and twice it a 4. */
    public long emptyCells(long board) {
        return cellsHolding(board, 0) & cells;
    }

    /** Puts a 2 or a 4 on any empty cell. */
    public long withNewTile(long slid, double chanceOfFour, SplittableRandom luck) {
        long empty = emptyCells(slid);
        for (int skipped = luck.nextInt(Long.bitCount(empty)); skipped > 0; skipped--) {
            empty &= empty - 1;
        }
        return slid | (Long.lowestOneBit(empty) * (luck.nextDouble() < chanceOfFour ? 2 : 1));
    }

    /** Returns the lowest bit of each of the sixteen cells that has this exponent. */
    public static long cellsHolding(long board, int exponent) {
        long differences = board ^ (exponent * LOW_BITS);
        long any = differences | (differences >>> 2);
        return ~(any | (any >>> 1)) & LOW_BITS;
    }

    /** Returns what the tiles add up to. */
    public static int sum(long board) {
        int sum = 0;
        for (long rest = board; rest != 0; rest >>>= 4) {
            sum += (1 << (rest & 0xF)) & ~1;
        }
        return sum;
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
