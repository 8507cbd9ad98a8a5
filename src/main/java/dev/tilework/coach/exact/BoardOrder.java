package dev.tilework.coach.exact;

import java.util.BitSet;

/**
 * Numbers all the boards of a layer from 0, in the order of their packed values. With such a <em>rank</em> for every
 * board, a set of boards is a row of bits, and needs neither hashing nor sorting.
 */
final class BoardOrder {
    private final int[] shifts;
    private final int[] exponents;

    /** For a number of cells and half a sum: in how many ways those cells add up to that sum. */
    private final long[][] counts;

    BoardOrder(Subgame subgame, int lastSum) {
        shifts = setBits(subgame.freeCells());
        exponents = setBits(subgame.exponents());
        counts = new long[shifts.length + 1][lastSum / 2 + 1];
        counts[0][0] = 1;
        for (int cells = 1; cells <= shifts.length; cells++) {
            for (int exponent : exponents) {
                int half = tile(exponent) / 2;
                for (int halfSum = half; halfSum < counts[cells].length; halfSum++) {
                    counts[cells][halfSum] += counts[cells - 1][halfSum - half];
                }
            }
        }
    }

    private static int[] setBits(long bits) {
        return BitSet.valueOf(new long[] {bits}).stream().toArray();
    }

    private static int tile(int exponent) {
        return exponent == 0 ? 0 : 1 << exponent;
    }

    int cells() {
        return shifts.length;
    }

    /** Returns where a free cell lies in a packed board. The cells are counted from the lowest. */
    int shift(int cell) {
        return shifts[cell];
    }

    /** Returns how many things a cell can hold. */
    int digits() {
        return exponents.length;
    }

    int exponent(int digit) {
        return exponents[digit];
    }

    long layerSize(int sum) {
        return counts[shifts.length][sum / 2];
    }

    /** Counts the boards of the layer that come before this one. {@link HalfBoards} finds the same number faster. */
    int rank(long board, int sum) {
        long rank = 0;
        int rest = sum;
        for (int cell = shifts.length - 1; cell >= 0; cell--) {
            int exponent = (int) (board >>> shifts[cell]) & 0xF;
            for (int digit = 0; exponents[digit] < exponent; digit++) {
                rank += counts[cell][(rest - tile(exponents[digit])) / 2];
            }
            rest -= tile(exponent);
        }
        return (int) rank;
    }
}
