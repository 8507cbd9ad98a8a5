package dev.tilework.coach.exact;

import dev.tilework.coach.board.PackedBoard;
import java.util.Arrays;

/**
 * Goes between boards and their {@linkplain BoardOrder ranks} in a few look-ups. The free cells are split into a high
 * and a low half, each read as a number. A rank is then where the high half's boards start in the layer, plus the low
 * half's place among the low halves of its sum.
 */
final class HalfBoards {
    private static final int BYTE_VALUES = 1 << Byte.SIZE;

    /** For each byte of a board and its value: what it adds to the high number, in the upper 32 bits, and the low. */
    private final long[] codes = new long[Long.BYTES * BYTE_VALUES];

    private final long[] highBoards;
    private final int[] highSums;
    private final int[] lowPlaces;

    /** The low halves and their numbers, by sum and then in order; and for half of each sum, where its own start. */
    private final long[] lowBoards;

    private final int[] lowNumbers;
    private final int[] lowStarts;

    HalfBoards(BoardOrder order, long walls) {
        int lowCells = lowCells(order);
        highBoards = Arrays.stream(enumerate(order, lowCells, order.cells(), Integer.SIZE))
                .map(half -> half | walls)
                .toArray();
        highSums = Arrays.stream(highBoards)
                .mapToInt(half -> PackedBoard.sum(half & ~walls))
                .toArray();
        long[] lows = enumerate(order, 0, lowCells, 0);
        lowStarts = new int[PackedBoard.sum(lows[lows.length - 1]) / 2 + 2];
        lowPlaces = new int[lows.length];
        for (int low = 0; low < lows.length; low++) {
            lowPlaces[low] = lowStarts[PackedBoard.sum(lows[low]) / 2 + 1]++;
        }
        Arrays.parallelPrefix(lowStarts, Integer::sum);
        lowBoards = new long[lows.length];
        lowNumbers = new int[lows.length];
        for (int low = 0; low < lows.length; low++) {
            int place = lowStarts[PackedBoard.sum(lows[low]) / 2] + lowPlaces[low];
            lowBoards[place] = lows[low];
            lowNumbers[place] = low;
        }
    }

    private static int lowCells(BoardOrder order) {
        return (order.cells() + 1) / 2;
    }

    static double largerHalf(BoardOrder order) {
        return Math.pow(order.digits(), lowCells(order));
    }

    /** Lists what some cells can hold, in order, and notes in the codes what each cell adds to a place in that list. */
    private long[] enumerate(BoardOrder order, int fromCell, int toCell, int codeShift) {
        long[] halves = {0};
        for (int cell = fromCell; cell < toCell; cell++) {
            int shift = order.shift(cell);
            long[] longer = new long[halves.length * order.digits()];
            for (int digit = 0; digit < order.digits(); digit++) {
                for (int lower = 0; lower < halves.length; lower++) {
                    longer[digit * halves.length + lower] = halves[lower] | ((long) order.exponent(digit) << shift);
                }
                for (int value = 0; value < BYTE_VALUES; value++) {
                    if (((value >>> (shift % Byte.SIZE)) & 0xF) == order.exponent(digit)) {
                        codes[shift / Byte.SIZE * BYTE_VALUES + value] += ((long) digit * halves.length) << codeShift;
                    }
                }
            }
            halves = longer;
        }
        return halves;
    }

    /** Returns the numbers of both halves. The codes of boards with no tile in common add up. */
    long code(long board) {
        return codes[(int) board & 0xFF]
                + codes[0x100 + ((int) (board >>> 8) & 0xFF)]
                + codes[0x200 + ((int) (board >>> 16) & 0xFF)]
                + codes[0x300 + ((int) (board >>> 24) & 0xFF)]
                + codes[0x400 + ((int) (board >>> 32) & 0xFF)]
                + codes[0x500 + ((int) (board >>> 40) & 0xFF)]
                + codes[0x600 + ((int) (board >>> 48) & 0xFF)]
                + codes[0x700 + (int) (board >>> 56)];
    }

    /** Returns the code of a lone 2 on the lowest of these cells. Twice it is the code of a 4 there. */
    long codeOfTwo(long cells) {
        int shift = Long.numberOfTrailingZeros(cells);
        return codes[(shift >>> 3) * BYTE_VALUES + (1 << (shift & 7))];
    }

    int highCount() {
        return highBoards.length;
    }

    /** Fills in the rank at which each high half's boards start in a layer, and last the layer's size. */
    void layOut(int sum, int[] firstRanks) {
        int rank = 0;
        for (int high = 0; high < highSums.length; high++) {
            firstRanks[high] = rank;
            int rest = (sum - highSums[high]) >> 1;
            rank += rest >= 0 && rest < lowStarts.length - 1 ? lowStarts[rest + 1] - lowStarts[rest] : 0;
        }
        firstRanks[highSums.length] = rank;
    }

    int rank(long code, int[] firstRanks) {
        return firstRanks[(int) (code >>> Integer.SIZE)] + lowPlaces[(int) code];
    }

    /** Puts a board and its code into a batch. */
    void unpack(int sum, int high, int lowPlace, Batch batch, int index) {
        int place = lowStarts[(sum - highSums[high]) >> 1] + lowPlace;
        batch.boards[index] = highBoards[high] | lowBoards[place];
        batch.codes[index] = ((long) high << Integer.SIZE) | lowNumbers[place];
    }
}
