package dev.tilework.coach.network;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** Training goes in rounds of 50 million moves, shared between two threads. */
final class Rounds {
    static final int THREADS = 2;
    static final long MOVES_PER_THREAD = 50_000_000L / THREADS;

    private static final double SETTLING_SHARE = 0.15;

    private Rounds() {}

    static LearningWeights.Pace latePace(int round, int rounds) {
        return round > (1 - SETTLING_SHARE) * rounds ? LearningWeights.Pace.SETTLING : LearningWeights.Pace.LATE;
    }

    /** Lets the players train side by side, and returns the mean of their results. */
    static <T> double mean(List<T> players, ToDoubleFunction<T> training) {
        return players.parallelStream().mapToDouble(training).average().orElseThrow();
    }
}
