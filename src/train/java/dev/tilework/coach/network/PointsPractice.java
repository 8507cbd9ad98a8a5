package dev.tilework.coach.network;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;
import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Trains the 3x4 network on whole games, on one thread. */
final class PointsPractice {
    private static final int LONGEST_GAME = 10_000;
    private static final int SHORTEST_RETRY = 40;
    private static final float LAMBDA = 0.5f;

    private final PackedBoard moves = new PackedBoard(PointsEvaluator.SIZE, false);
    private final LearningWeights weights;
    private final SplittableRandom random;
    private final int[] picked = new int[PointsEvaluator.FEATURES];
    private final long[] slid = new long[LONGEST_GAME];
    private final int[] points = new int[LONGEST_GAME];

    /** Where a move was played at random, what the best move was worth; otherwise NaN. */
    private final float[] forgone = new float[LONGEST_GAME];

    private long movesPlayed;

    PointsPractice(LearningWeights weights, long seed) {
        this.weights = weights;
        this.random = new SplittableRandom(seed);
    }

    /**
     * Plays and learns for about this many moves, and returns the mean score of the whole, careful games.
     *
     * @param onLook is shown the weights of every board that play considers
     */
    double train(long moveCount, Consumer<int[]> onLook) {
        LongSummaryStatistics scores = new LongSummaryStatistics();
        long end = movesPlayed + moveCount;
        while (movesPlayed < end) {
            play(NewTiles.add(moves, 0, random), 0.5 * Math.pow(random.nextDouble(), 3), onLook);
            int length = play(NewTiles.add(moves, 0, random), 0, onLook);
            scores.accept(Arrays.stream(points, 0, length).sum());
            // Starting again near the end spends more of the training where games are lost.
            for (int retry = 0; retry < 4 && length > SHORTEST_RETRY; retry++) {
                length = play(slid[length * 3 / 4], 0, onLook);
            }
        }
        return scores.getAverage();
    }

    private int play(long start, double carelessness, Consumer<int[]> onLook) {
        int length = 0;
        long board = NewTiles.add(moves, start, random);
        while (choose(board, length, random.nextDouble() < carelessness, onLook)) {
            board = NewTiles.add(moves, slid[length++], random);
        }
        float target = 0;
        for (int move = length - 1; move >= 0; move--) {
            PointsEvaluator.pick(slid[move], picked);
            float value = weights.sum(picked);
            weights.learn(picked, target - value);
            target = Float.isNaN(forgone[move]) ? points[move] + LAMBDA * target + (1 - LAMBDA) * value : forgone[move];
        }
        movesPlayed += length;
        return length;
    }

    private boolean choose(long board, int move, boolean atRandom, Consumer<int[]> onLook) {
        float best = Float.NEGATIVE_INFINITY;
        int legal = 0;
        for (int way = 0; way < Directions.COUNT; way++) {
            long next = moves.slide(board, way);
            if (next != board) {
                legal++;
                PointsEvaluator.pick(next, picked);
                onLook.accept(picked);
                int won = moves.points(board, way);
                float value = won + weights.sum(picked);
                if (atRandom ? random.nextInt(legal) == 0 : value > best) {
                    slid[move] = next;
                    points[move] = won;
                }
                best = Math.max(best, value);
            }
        }
        forgone[move] = atRandom ? best : Float.NaN;
        return legal > 0;
    }
}
