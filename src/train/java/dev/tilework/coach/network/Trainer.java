package dev.tilework.coach.network;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;

/** Trains the coach's network on two threads. Arguments: the folder to write to, and how many million moves to play. */
public final class Trainer {
    private static final int THREADS = 2;
    private static final int MILLIONS_PER_ROUND = 100;
    private static final int SHARED_ROUNDS = 2;

    private Trainer() {}

    public static void main(String[] args) throws IOException {
        Learner learner = new Learner();
        List<Practice> players = IntStream.range(0, THREADS)
                .mapToObj(seed -> new Practice(learner, seed))
                .toList();
        int rounds = Math.max(1, Integer.parseInt(args[1]) / MILLIONS_PER_ROUND);
        for (int round = 1; round <= rounds; round++) {
            boolean shared = round <= SHARED_ROUNDS;
            LongSummaryStatistics scores = new LongSummaryStatistics();
            players.parallelStream()
                    .map(player -> player.train(MILLIONS_PER_ROUND * 1_000_000L / THREADS, shared))
                    .toList()
                    .forEach(scores::combine);
            if (round == SHARED_ROUNDS) {
                learner.separateStages();
            }
            System.out.printf(
                    "round %d of %d: mean score %.0f, best %d%n", round, rounds, scores.getAverage(), scores.getMax());
            for (int stage = 0; stage < Tuples.STAGES; stage++) {
                learner.write(stage, Files.newOutputStream(Path.of(args[0], Network.fileName(stage))));
            }
        }
    }
}
