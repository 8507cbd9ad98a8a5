package dev.tilework.coach;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;

/** Weights that learn by temporal coherence: each slows down as its errors start to cancel out. */
final class Learner {
    private final float[] weights = new float[Tuples.WEIGHTS];

    /** For each weight, side by side for the cache: the sum of its errors, and of their sizes. */
    private final float[] errors = new float[2 * Tuples.WEIGHTS];

    private final int[] picked = new int[Tuples.FEATURES];

    /** Every board starts at this value, so that untried ways to large tiles look worth trying. */
    Learner(float optimism) {
        Arrays.fill(weights, optimism / Tuples.FEATURES);
    }

    float value(long board) {
        Tuples.pick(board, picked);
        float sum = 0;
        for (int index : picked) {
            sum += weights[index];
        }
        return sum;
    }

    /** Moves the board's value towards the target, and returns the value it had. */
    float learn(long board, float target) {
        float value = value(board);
        float error = target - value;
        float step = error / Tuples.FEATURES;
        for (int index : picked) {
            float size = errors[2 * index + 1];
            weights[index] += size == 0 ? step : step * Math.abs(errors[2 * index]) / size;
            errors[2 * index] += error;
            errors[2 * index + 1] += Math.abs(error);
        }
        return value;
    }

    /** Writes the form that {@link Network#read} reads. */
    void write(OutputStream out) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(2 * weights.length).order(ByteOrder.LITTLE_ENDIAN);
        for (float weight : weights) {
            int units = Math.round(weight / Network.POINTS_PER_UNIT);
            bytes.putShort((short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, units)));
        }
        try (GZIPOutputStream compressed = new GZIPOutputStream(out)) {
            compressed.write(bytes.array());
        }
    }
}
