package dev.tilework.coach.network;

import dev.tilework.coach.exact.Digester;
import dev.tilework.coach.level.model.LevelTrainer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Trains the coach's networks and digests from nothing. Arguments: the folder to write to, and the parts to train, split by commas. */
public final class Trainer {
    private static final int ROUNDS_FOR_3X4 = 2;
    private static final int MOST_WEIGHTS_FOR_3X4 = 1_000_000;

    private Trainer() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        for (String part : args[1].split(",")) {
            System.out.println("== " + part);
            switch (part) {
                case "4x4" -> LegTrainer.trainEarlierStages(folder);
                case "last-stage" -> LegTrainer.trainLastStage(folder);
                case "levels" -> LevelTrainer.train(folder);
                case "3x4" -> trainThreeByFour(folder);
                case "digests" -> makeDigests(folder);
                default ->
                    throw new IllegalArgumentException(
                            "The parts are 4x4, last-stage, 3x4, digests and levels; not " + part);
            }
        }
    }

    private static void makeDigests(Path folder) throws IOException {
        for (Formation formation : Formation.values()) {
            Map<Long, Double> chances = Digester.digest(formation);
            try (OutputStream out = Files.newOutputStream(folder.resolve(formation.fileName()))) {
                DigestWriter.write(formation, chances, out);
            }
            System.out.printf("%s: %d boards%n", formation, chances.size());
        }
    }

    private static void trainThreeByFour(Path folder) throws IOException {
        LearningWeights weights = new LearningWeights(PointsEvaluator.WEIGHTS);
        List<PointsPractice> players = IntStream.range(0, Rounds.THREADS)
                .mapToObj(seed -> new PointsPractice(weights, seed))
                .toList();
        Census census = new Census(weights);
        for (int round = 1; round <= ROUNDS_FOR_3X4; round++) {
            weights.setPace(Rounds.latePace(round, ROUNDS_FOR_3X4));
            Consumer<int[]> onLook = round == ROUNDS_FOR_3X4 ? census::count : picked -> {};
            double score = Rounds.mean(players, player -> player.train(Rounds.MOVES_PER_THREAD, onLook));
            System.out.printf("round %d of %d: mean score %.0f%n", round, ROUNDS_FOR_3X4, score);
        }
        try (OutputStream out = Files.newOutputStream(folder.resolve(PointsEvaluator.FILE_NAME))) {
            census.write(MOST_WEIGHTS_FOR_3X4, PointsEvaluator.UNIT, new float[0], out);
        }
    }
}
