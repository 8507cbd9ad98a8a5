package dev.tilework.coach.search;

import java.util.Arrays;

/** Remembers values within one search, since many orders of moves and tiles lead to the same board. */
public final class TranspositionTable {
    private static final int BITS = 16;

    /** For each slot: its key; then its search, its depth and its value in one word. */
    private final long[] slots = new long[2 << BITS];

    private long search;

    public void forget() {
        search = (search + 1) & 0xFFFFFF;
        if (search == 0) {
            Arrays.fill(slots, 0);
            search = 1;
        }
    }

    /** Returns the value if it is known to at least this depth, and otherwise NaN. */
    public float find(long key, int depth) {
        int slot = slotOf(key);
        long entry = slots[slot + 1];
        boolean known = slots[slot] == key && entry >>> 40 == search && ((entry >>> 32) & 0xFF) >= depth;
        return known ? Float.intBitsToFloat((int) entry) : Float.NaN;
    }

    public void keep(long key, int depth, float value) {
        int slot = slotOf(key);
        slots[slot] = key;
        slots[slot + 1] =
                (search << 40) | ((long) depth << 32) | Integer.toUnsignedLong(Float.floatToRawIntBits(value));
    }

    private static int slotOf(long key) {
        return 2 * (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - BITS));
    }
}
