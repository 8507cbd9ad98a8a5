package dev.tilework.coach;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.SplittableRandom;

/** Trains the coach's network by self-play. Arguments: the file to write, and how many million moves to play. */
public final class Trainer {
    private static final long SEED = 2048;
    private static final long MOVES_PER_ROUND = 100_000_000;
    private static final int LONGEST_GAME = 100_000;
    private static final int SHORTEST_RETRY = 40;
    private static final float LAMBDA = 0.25f;
    private static final float OPTIMISM = 160_000;

    private final PackedBoard boards = new PackedBoard();
    private final SplittableRandom random = new SplittableRandom(SEED);
    private final Learner learner;
    private final long[] slid = new long[LONGEST_GAME];
    private final int[] points = new int[LONGEST_GAME];

    /** Where a move was played at random, what the best move was worth; otherwise NaN. */
    private final float[] forgone = new float[LONGEST_GAME];

    private long movesPlayed;

    Trainer(float optimism) {
        learner = new Learner(optimism);
    }

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        long rounds = Math.max(1, Long.parseLong(args[1]) * 1_000_000 / MOVES_PER_ROUND);
        Trainer trainer = new Trainer(OPTIMISM);
        for (int round = 1; round <= rounds; round++) {
            double mean = trainer.train(MOVES_PER_ROUND);
            trainer.learner.write(Files.newOutputStream(file));
            System.out.printf("round %d of %d: mean score %.0f, %d bytes%n", round, rounds, mean, Files.size(file));
        }
    }

    Learner learner() {
        return learner;
    }

    /** Plays and learns for about this many moves, and returns the mean score of the careful games among them. */
    double train(long moves) {
        LongSummaryStatistics scores = new LongSummaryStatistics();
        long end = movesPlayed + moves;
        while (movesPlayed < end) {
            // Careless games teach the untidy boards that people reach, which a review has to judge.
            for (int game = 0; game < 2; game++) {
                play(addTile(0), 0.5 * Math.pow(random.nextDouble(), 3));
            }
            int length = play(addTile(0), 0);
            scores.accept(Arrays.stream(points, 0, length).asLongStream().sum());
            // Starting again from halfway spends more of the training on the hard, late part of a game.
            for (int retry = 0; retry < 2 && length > SHORTEST_RETRY; retry++) {
                length = play(slid[length / 2], 0);
            }
        }
        return scores.getAverage();
    }

    private int play(long start, double carelessness) {
        int length = 0;
        long board = addTile(start);
        while (length < LONGEST_GAME && choose(board, length, random.nextDouble() < carelessness)) {
            board = addTile(slid[length++]);
        }
        float target = 0;
        for (int move = length - 1; move >= 0; move--) {
            float value = learner.learn(slid[move], target);
            target = Float.isNaN(forgone[move]) ? points[move] + LAMBDA * target + (1 - LAMBDA) * value : forgone[move];
        }
        movesPlayed += length;
        return length;
    }

    private boolean choose(long board, int move, boolean atRandom) {
        float best = Float.NEGATIVE_INFINITY;
        int legal = 0;
        for (int way = 0; way < PackedBoard.WAYS; way++) {
            long next = boards.slide(board, way);
            if (next == board) {
                continue;
            }
            legal++;
            int won = boards.points(board, way);
            float value = won + learner.value(next);
            if (atRandom ? random.nextInt(legal) == 0 : value > best) {
                slid[move] = next;
                points[move] = won;
            }
            best = Math.max(best, value);
        }
        forgone[move] = atRandom ? best : Float.NaN;
        return legal > 0;
    }

    private long addTile(long board) {
        long empty = PackedBoard.emptyCells(board);
        for (int skip = random.nextInt(Long.bitCount(empty)); skip > 0; skip--) {
            empty &= empty - 1;
        }
        return board | (Long.lowestOneBit(empty) << (random.nextInt(10) == 0 ? 1 : 0));
    }
}
