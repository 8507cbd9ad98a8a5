package dev.tilework.grid;

/**
 * The SplitMix64 generator, addressed by position and so without state. It is written out here so that a seed gives
 * the same game on every machine and Java version.
 */
public final class SplitMix {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private SplitMix() {}

    /** {@return the seed's number at a position, counted from 0} */
    public static long at(long seed, long position) {
        long bits = seed + (position + 1) * GOLDEN_GAMMA;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /** {@return the same number reduced to the range from 0 up to, but without, the bound} */
    public static int below(long seed, long position, int bound) {
        return (int) ((at(seed, position) >>> 1) % bound);
    }
}
