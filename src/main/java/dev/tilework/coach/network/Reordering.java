package dev.tilework.coach.network;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongToDoubleFunction;

/**
 * Swaps the large tiles' values among themselves. The network knows only the orders that it builds, and takes any other
 * for a ruin. Yet within a leg the large tiles are only in the way, so it plays as well beside any order that can be
 * folded, if it is shown one of its own.
 *
 * @param swaps in each four bits, the exponent that is shown for that exponent
 */
record Reordering(long swaps) {
    static final Reordering NONE = new Reordering(0xFEDCBA9876543210L);

    /** Another order is shown only if the network likes it this many times as much. */
    private static final double EDGE = 1.3;

    /** Returns the order that a judge likes best for these large tiles. The smallest stays, since it is next to merge. */
    static Reordering bestFor(long largeTiles, LongToDoubleFunction judge) {
        List<Integer> larger = LargeTiles.ascending(largeTiles).stream()
                .map(cell -> LargeTiles.SMALLEST + LargeTiles.rank(largeTiles, 4 * cell))
                .distinct()
                .skip(1)
                .toList();
        Reordering best = NONE;
        double bestValue = EDGE * judge.applyAsDouble(largeTiles);
        for (Reordering order : allOrders(larger)) {
            double value = judge.applyAsDouble(order.apply(largeTiles));
            if (value > bestValue) {
                best = order;
                bestValue = value;
            }
        }
        return best;
    }

    private static List<Reordering> allOrders(List<Integer> exponents) {
        List<Reordering> orders = List.of(NONE);
        for (int last = 1; last < exponents.size(); last++) {
            List<Reordering> more = new ArrayList<>();
            for (Reordering order : orders) {
                for (int other : exponents.subList(0, last + 1)) {
                    more.add(order.swapping(exponents.get(last), other));
                }
            }
            orders = more;
        }
        return orders;
    }

    private Reordering swapping(int one, int other) {
        long difference = shownFor(one) ^ shownFor(other);
        return new Reordering(swaps ^ (difference << (4 * one)) ^ (difference << (4 * other)));
    }

    private long shownFor(int exponent) {
        return (swaps >>> (4 * exponent)) & 0xF;
    }

    long apply(long board) {
        long shown = board;
        for (long rest = LargeTiles.cells(board); rest != 0; rest &= rest - 1) {
            int shift = Long.numberOfTrailingZeros(rest);
            int exponent = (int) (board >>> shift) & 0xF;
            shown ^= (exponent ^ shownFor(exponent)) << shift;
        }
        return shown;
    }
}
