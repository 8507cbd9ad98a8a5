package dev.tilework.format.picture;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/**
 * A network with one hidden layer that tells what a {@link Shape} says. An answer is a tile's exponent, {@link #EMPTY}
 * or {@link #OTHER}.
 */
final class DigitNetwork {
    /** A zero, a dot, a dash or mere shading. */
    static final int EMPTY = 0;

    static final int LARGEST = 17;

    /** A word, an icon, or a number that is no tile. */
    static final int OTHER = LARGEST + 1;

    static final int ANSWERS = OTHER + 1;
    static final int HIDDEN = 192;
    static final String FILE = "digits.bin";

    /** In each layer, a row of weights for each input, and a last row of biases. */
    private final float[][] first;

    private final float[][] second;

    DigitNetwork(float[][] first, float[][] second) {
        this.first = first;
        this.second = second;
    }

    static DigitNetwork load() {
        try (InputStream in = DigitNetwork.class.getResourceAsStream(FILE)) {
            ByteBuffer bytes = ByteBuffer.wrap(in.readAllBytes());
            return new DigitNetwork(layer(bytes, Shape.FEATURES, HIDDEN), layer(bytes, HIDDEN, ANSWERS));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each row is stored as its scale, and a byte for each weight. */
    private static float[][] layer(ByteBuffer bytes, int inputs, int outputs) {
        float[][] rows = new float[inputs + 1][outputs];
        for (float[] row : rows) {
            float scale = bytes.getFloat();
            for (int i = 0; i < outputs; i++) {
                row[i] = scale * bytes.get();
            }
        }
        return rows;
    }

    /** The chance of each answer. */
    float[] chances(float[] shape) {
        return chancesFrom(hidden(shape));
    }

    float[] hidden(float[] shape) {
        return apply(first, shape);
    }

    float[] chancesFrom(float[] hidden) {
        float[] chances = apply(second, hidden);
        float highest = chances[likeliest(chances)];
        float total = 0;
        for (int i = 0; i < ANSWERS; i++) {
            chances[i] = (float) Math.exp(chances[i] - highest);
            total += chances[i];
        }
        for (int i = 0; i < ANSWERS; i++) {
            chances[i] /= total;
        }
        return chances;
    }

    static int likeliest(float[] chances) {
        int best = 0;
        for (int i = 1; i < chances.length; i++) {
            best = chances[i] > chances[best] ? i : best;
        }
        return best;
    }

    /** Inputs below zero count as zero, which is the hidden layer's rectifier. */
    private static float[] apply(float[][] layer, float[] inputs) {
        float[] sums = layer[inputs.length].clone();
        for (int i = 0; i < inputs.length; i++) {
            if (inputs[i] > 0) {
                addTo(sums, layer[i], inputs[i]);
            }
        }
        return sums;
    }

    static void addTo(float[] sums, float[] row, float factor) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += factor * row[i];
        }
    }
}
