package dev.tilework.coach.network;

import java.io.IOException;
import java.io.OutputStream;
import java.util.stream.IntStream;

/** Counts how often play consults each weight, so that only the weights that matter are shipped. */
final class Census {
    private final LearningWeights weights;
    private final char[] visits;

    Census(LearningWeights weights) {
        this.weights = weights;
        visits = new char[weights.count()];
    }

    void count(int[] picked) {
        for (int index : picked) {
            visits[index] = (char) Math.min(Character.MAX_VALUE, visits[index] + 1);
        }
    }

    /** Writes at most so many weights: those whose loss would add most to the squared error. */
    void write(int most, float unit, float[] constants, OutputStream out) throws IOException {
        double[] importances = IntStream.range(0, visits.length)
                .filter(index -> visits[index] > 0)
                .mapToDouble(this::importance)
                .sorted()
                .toArray();
        double least = importances.length > most ? importances[importances.length - most - 1] : 0;
        WeightsWriter.write(
                constants,
                visits.length,
                index -> importance(index) > least ? Math.round(weights.weight(index) / unit) : 0,
                out);
    }

    private double importance(int index) {
        return visits[index] == 0 ? 0 : (double) visits[index] * weights.weight(index) * weights.weight(index);
    }
}
