package dev.tilework.coach.network;

/**
 * Weights that learn by temporal coherence: each slows down as its errors start to cancel out. Threads share them
 * without locks, since an update that is lost now and then does no harm.
 */
final class LearningWeights {
    private static final float FASTEST_RATE = 0.5f;

    /** How a weight learns: how much of its past errors it keeps at each update, and how much of its step it takes. */
    enum Pace {
        EARLY(0.9995f, 1),
        LATE(0.9999f, 1),
        SETTLING(1, 0.3f),
        FROZEN(1, 0);

        private final float memory;
        private final float stride;

        Pace(float memory, float stride) {
            this.memory = memory;
            this.stride = stride;
        }
    }

    /** Three numbers a weight, side by side for the cache: itself, the sum of its errors, and that of their sizes. */
    private static final int SLOTS = 3;

    private final float[] table;

    private Pace pace = Pace.EARLY;

    LearningWeights(int count) {
        this(new float[SLOTS * count]);
    }

    private LearningWeights(float[] table) {
        this.table = table;
    }

    static LearningWeights frozen(Weights finished, int count, float unit) {
        LearningWeights weights = new LearningWeights(count);
        for (int index = 0; index < count; index++) {
            weights.table[SLOTS * index] = unit * finished.weight(index);
        }
        weights.setPace(Pace.FROZEN);
        return weights;
    }

    LearningWeights copy() {
        return new LearningWeights(table.clone());
    }

    void setPace(Pace next) {
        pace = next;
    }

    int count() {
        return table.length / SLOTS;
    }

    float weight(int index) {
        return table[SLOTS * index];
    }

    float sum(int[] picked) {
        float sum = 0;
        for (int index : picked) {
            sum += table[SLOTS * index];
        }
        return sum;
    }

    void learn(int[] picked, float error) {
        float memory = pace.memory;
        float step = pace.stride * error / picked.length;
        for (int index : picked) {
            int at = SLOTS * index;
            float size = table[at + 2];
            table[at] += step * (size == 0 ? FASTEST_RATE : Math.min(FASTEST_RATE, Math.abs(table[at + 1]) / size));
            table[at + 1] = memory * table[at + 1] + error;
            table[at + 2] = memory * size + Math.abs(error);
        }
    }
}
