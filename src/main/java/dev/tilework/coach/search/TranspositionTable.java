package dev.tilework.coach.search;

import dev.tilework.coach.advice.Budget;
import java.util.Arrays;

/** Remembers values within one search, since many orders of moves and tiles lead to the same board. */
final class TranspositionTable {
    private static final int FEWEST_BITS = 10;
    private static final int MOST_BITS = 17;
    private static final int NANOS_PER_NODE = 300;

    /** For each slot: its key; then its search, its depth and its value in one word. */
    private long[] slots = new long[0];

    private long search;
    private int bits;

    /** Forgets everything. A short search gets few slots, which stay in the processor's cache. */
    void reset(Budget budget) {
        long nodes = budget.measure() == Budget.Measure.NODES ? budget.amount() : budget.amount() / NANOS_PER_NODE;
        bits = Math.max(FEWEST_BITS, Math.min(MOST_BITS, Long.SIZE - Long.numberOfLeadingZeros(nodes)));
        if (slots.length < 2 << bits) {
            slots = new long[2 << bits];
        }
        search = (search + 1) & 0xFFFFFF;
        if (search == 0) {
            Arrays.fill(slots, 0);
            search = 1;
        }
    }

    /** Returns the value if it is known to at least this depth, and otherwise NaN. */
    float find(long key, int depth) {
        int slot = slotOf(key);
        long entry = slots[slot + 1];
        boolean known = slots[slot] == key && entry >>> 40 == search && ((entry >>> 32) & 0xFF) >= depth;
        return known ? Float.intBitsToFloat((int) entry) : Float.NaN;
    }

    void keep(long key, int depth, float value) {
        int slot = slotOf(key);
        slots[slot] = key;
        slots[slot + 1] =
                (search << 40) | ((long) depth << 32) | Integer.toUnsignedLong(Float.floatToRawIntBits(value));
    }

    private int slotOf(long key) {
        return 2 * (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - bits));
    }
}
