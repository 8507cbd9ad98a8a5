package dev.tilework.bench;

import java.util.ArrayList;
import java.util.List;

/** Measurements, and their percentiles. */
final class Samples {
    private final List<Double> values = new ArrayList<>();

    static double millisSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e6;
    }

    void add(double value) {
        values.add(value);
    }

    int count() {
        return values.size();
    }

    double median() {
        return percentile(50);
    }

    double percentile(int percent) {
        return values.stream().sorted().toList().get((int) Math.ceil(percent / 100.0 * values.size()) - 1);
    }

    double percentWithin(double limit) {
        return 100.0 * values.stream().filter(value -> value <= limit).count() / values.size();
    }
}
