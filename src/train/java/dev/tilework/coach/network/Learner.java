package dev.tilework.coach.network;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;

/**
 * Weights that learn by temporal coherence: each slows down as its errors start to cancel out. Threads share them
 * without locks, since an update that is lost now and then does no harm.
 */
final class Learner {
    private final float[][] weights = new float[Tuples.STAGES][];

    /** For each weight, side by side for the cache: the sum of its errors, and of their sizes. */
    private final float[][] errors = new float[Tuples.STAGES][];

    /** At first all stages share one set of weights, and so learn the basics together. */
    Learner() {
        Arrays.fill(weights, new float[Tuples.WEIGHTS]);
        Arrays.fill(errors, new float[2 * Tuples.WEIGHTS]);
    }

    /** Gives each stage a copy of the shared weights, which are free to move again. */
    void separateStages() {
        float[] shared = weights[0];
        for (int stage = 0; stage < Tuples.STAGES; stage++) {
            weights[stage] = shared.clone();
            errors[stage] = new float[2 * Tuples.WEIGHTS];
        }
    }

    float value(long board, int[] picked) {
        float[] table = weights[Tuples.stage(board)];
        Tuples.pick(board, picked);
        float sum = 0;
        for (int index : picked) {
            sum += table[index];
        }
        return sum;
    }

    /** Moves the board's value towards the target, and returns the value it had. */
    float learn(long board, float target, int[] picked) {
        float[] table = weights[Tuples.stage(board)];
        float[] sums = errors[Tuples.stage(board)];
        float value = value(board, picked);
        float error = target - value;
        float step = error / Tuples.FEATURES;
        for (int index : picked) {
            float size = sums[2 * index + 1];
            table[index] += size == 0 ? step : step * Math.min(1, Math.abs(sums[2 * index]) / size);
            sums[2 * index] += error;
            sums[2 * index + 1] += Math.abs(error);
        }
        return value;
    }

    /** Writes the form that {@link Network#withNextStage} reads. */
    void write(int stage, OutputStream out) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(2 * Tuples.WEIGHTS).order(ByteOrder.LITTLE_ENDIAN);
        for (int index = 0; index < Tuples.WEIGHTS; index++) {
            bytes.putShort((short) (units(stage, index) - (stage == 0 ? 0 : units(stage - 1, index))));
        }
        try (GZIPOutputStream compressed = new GZIPOutputStream(out)) {
            compressed.write(bytes.array());
        }
    }

    private int units(int stage, int index) {
        return Math.max(
                Short.MIN_VALUE,
                Math.min(Short.MAX_VALUE, Math.round(weights[stage][index] / Network.POINTS_PER_UNIT)));
    }
}
