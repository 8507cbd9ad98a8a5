package dev.tilework.coach.network;

/** Sorts the {@linkplain LargeTiles legs} of a game by how much room their large tiles leave. */
public final class Legs {
    /** Each stage has weights of its own: for up to three large tiles, four, five and six. */
    public static final int STAGES = 4;

    static final int LAST_STAGE = STAGES - 1;

    /** A board with more large tiles than this has to be {@linkplain Downgrade downgraded}. */
    public static final int MOST_KNOWN = 6;

    /**
     * What a move gains in appeal by ending its leg. Two legs' values are learned apart, and without this their errors
     * could make a player put off the merge for good.
     */
    public static final float FINISHING_BONUS = 0.02f;

    static final int KINDS = (MOST_KNOWN + 1) * (MOST_KNOWN + 1);

    /** Keeps a leg that is nearly hopeless from making the differences among its starts look huge. */
    private static final float CUSHION = 0.05f;

    private static final float[] BASES = {0.5f, 0.35f, 0.15f, 0.05f};

    private static final double[] USUAL_VALUES = {0.97, 0.85, 0.7, 0.58};

    private Legs() {}

    /** Returns the network's value for a tidy board at the start of a leg. */
    public static double usualValue(int stage) {
        return USUAL_VALUES[stage];
    }

    /**
     * Returns what a chance at the start of a leg has become, once this share of the leg is done. Most of the danger lies
     * late in it, when the board is fullest.
     */
    public static double partWay(double chance, double done) {
        return 1 - (1 - done * done) * (1 - chance);
    }

    public static int stage(long leg) {
        return Math.max(0, Math.min(MOST_KNOWN, Long.bitCount(leg)) - (MOST_KNOWN + 1 - STAGES));
    }

    /**
     * Returns what a board of a stage is worth before any weight is added. It is below what such boards are
     * usually worth, or a search would seek out the boards that the network has never seen.
     */
    static float base(int stage) {
        return BASES[stage];
    }

    /** Legs are of one kind if they start with as many merges of large tiles, and are then left with as many. */
    static int kind(int leg) {
        int left = Math.min(MOST_KNOWN, Integer.bitCount(leg));
        return left * (MOST_KNOWN + 1) + Math.min(MOST_KNOWN - left, Integer.numberOfTrailingZeros(leg));
    }

    /** Returns what the first board of a leg is worth to the leg before: 1 if it is as good as such boards usually are. */
    static float handOver(float value, float usualValue) {
        return (Math.max(0, value) + CUSHION) / (usualValue + CUSHION);
    }
}
