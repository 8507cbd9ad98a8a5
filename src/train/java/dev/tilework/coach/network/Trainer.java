package dev.tilework.coach.network;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Trains the coach's networks from nothing, on two threads. Arguments: the folder to write to; how many million moves
 * the 4x4 network is to play, or 0 to leave it alone; and, if not the usual number, how many the 3x4 network is to.
 */
public final class Trainer {
    private static final int THREADS = 2;
    private static final int MILLIONS_PER_ROUND = 50;
    private static final long MOVES_PER_ROUND = MILLIONS_PER_ROUND * 1_000_000L;
    private static final int MILLIONS_FOR_3X4 = 100;

    /** The bases sink in small steps over two rounds, once the networks play well enough to bear it. */
    private static final int FIRST_SINKING_ROUND = 14;

    private static final int STEPS_PER_ROUND = 10;
    private static final int SINKING_STEPS = 2 * STEPS_PER_ROUND;

    private static final double SETTLING_SHARE = 0.15;

    /** These keep the files within 25 MB. */
    private static final int[] MOST_WEIGHTS = {6_000_000, 3_000_000, 3_000_000};

    private static final int MOST_WEIGHTS_FOR_3X4 = 1_000_000;

    private Trainer() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        trainLegs(folder, Integer.parseInt(args[1]) / MILLIONS_PER_ROUND);
        trainPoints(folder, (args.length > 2 ? Integer.parseInt(args[2]) : MILLIONS_FOR_3X4) / MILLIONS_PER_ROUND);
    }

    private static void trainLegs(Path folder, int rounds) throws IOException {
        if (rounds == 0) {
            return;
        }
        LegLearner learner = new LegLearner();
        List<LegPractice> players = IntStream.range(0, THREADS)
                .mapToObj(seed -> new LegPractice(learner, seed))
                .toList();
        int firstSinking = Math.min(FIRST_SINKING_ROUND, rounds - 2);
        for (int round = 1; round <= rounds; round++) {
            if (round == 2) {
                learner.separateStages();
            }
            if (round == rounds) {
                learner.startCensus();
            }
            learner.setPace(round < firstSinking ? LearningWeights.Pace.EARLY : latePace(round, rounds));
            double finished = 0;
            for (int step = 1; step <= STEPS_PER_ROUND; step++) {
                int sunk = (round - firstSinking) * STEPS_PER_ROUND + step;
                learner.lowerBases(Math.max(0, Math.min(1, (float) sunk / SINKING_STEPS)));
                finished += mean(players, player -> player.train(MOVES_PER_ROUND / STEPS_PER_ROUND / THREADS));
            }
            System.out.printf(
                    "4x4, round %d of %d: %.1f%% of legs finished%n", round, rounds, 100 * finished / STEPS_PER_ROUND);
        }
        for (int stage = 0; stage < Legs.STAGES; stage++) {
            try (OutputStream out = Files.newOutputStream(folder.resolve(LegEvaluator.fileName(stage)))) {
                learner.write(stage, MOST_WEIGHTS[stage], out);
            }
        }
    }

    private static void trainPoints(Path folder, int rounds) throws IOException {
        if (rounds == 0) {
            return;
        }
        LearningWeights weights = new LearningWeights(PointsEvaluator.WEIGHTS);
        List<PointsPractice> players = IntStream.range(0, THREADS)
                .mapToObj(seed -> new PointsPractice(weights, seed))
                .toList();
        Census census = new Census(weights);
        for (int round = 1; round <= rounds; round++) {
            weights.setPace(latePace(round, rounds));
            Consumer<int[]> onLook = round == rounds ? census::count : picked -> {};
            double score = mean(players, player -> player.train(MOVES_PER_ROUND / THREADS, onLook));
            System.out.printf("3x4, round %d of %d: mean score %.0f%n", round, rounds, score);
        }
        try (OutputStream out = Files.newOutputStream(folder.resolve(PointsEvaluator.FILE_NAME))) {
            census.write(MOST_WEIGHTS_FOR_3X4, PointsEvaluator.UNIT, new float[0], out);
        }
    }

    private static LearningWeights.Pace latePace(int round, int rounds) {
        return round > (1 - SETTLING_SHARE) * rounds ? LearningWeights.Pace.SETTLING : LearningWeights.Pace.LATE;
    }

    private static <T> double mean(List<T> players, ToDoubleFunction<T> training) {
        return players.parallelStream().mapToDouble(training).average().orElseThrow();
    }
}
