package dev.tilework.coach.network;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;
import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.SplittableRandom;

/** One thread's self-play. After each game it teaches the learner what every board turned out to be worth. */
final class Practice {
    private static final int LONGEST_GAME = 100_000;
    private static final int SHORTEST_RETRY = 40;
    private static final int ENTRANCES_KEPT = 1000;
    private static final float LAMBDA = 0.5f;

    private final PackedBoard boards = new PackedBoard();
    private final SplittableRandom random;
    private final Learner learner;
    private final int[] picked = new int[Tuples.FEATURES];
    private final long[] slid = new long[LONGEST_GAME];
    private final int[] points = new int[LONGEST_GAME];

    /** Where a move was played at random, what the best move was worth; otherwise NaN. */
    private final float[] forgone = new float[LONGEST_GAME];

    /** For each stage, recent boards on which a game entered it. */
    private final long[][] entrances = new long[Tuples.STAGES][ENTRANCES_KEPT];

    private final int[] entered = new int[Tuples.STAGES];
    private boolean steerToCorner;
    private long movesPlayed;

    Practice(Learner learner, long seed) {
        this.learner = learner;
        this.random = new SplittableRandom(seed);
    }

    /**
     * Plays and learns for about this many moves, and returns the scores of the whole, careful games among them.
     *
     * @param inCorner favours a large tile in a corner; left alone, a network may settle on play that nobody could copy
     */
    LongSummaryStatistics train(long moves, boolean inCorner) {
        steerToCorner = inCorner;
        LongSummaryStatistics scores = new LongSummaryStatistics();
        long end = movesPlayed + moves;
        while (movesPlayed < end) {
            // Careless games teach the untidy boards that people reach, which a review has to judge.
            for (int game = 0; game < 2; game++) {
                play(addTile(0), 0.5 * Math.pow(random.nextDouble(), 3));
            }
            int length = play(addTile(0), 0);
            scores.accept(Arrays.stream(points, 0, length).asLongStream().sum());
            retry(length);
            for (int stage = 1; stage < Tuples.STAGES && entered[stage] > 0; stage++) {
                retry(play(entrances[stage][random.nextInt(Math.min(ENTRANCES_KEPT, entered[stage]))], 0));
            }
        }
        return scores;
    }

    /** Starting again from halfway spends more of the training on the hard, late part of a game. */
    private void retry(int firstLength) {
        int length = firstLength;
        for (int retry = 0; retry < 2 && length > SHORTEST_RETRY; retry++) {
            length = play(slid[length / 2], 0);
        }
    }

    private int play(long start, double carelessness) {
        int length = 0;
        long board = addTile(start);
        while (length < LONGEST_GAME && choose(board, length, random.nextDouble() < carelessness)) {
            int stage = Tuples.stage(slid[length]);
            if (stage > Tuples.stage(board)) {
                entrances[stage][entered[stage]++ % ENTRANCES_KEPT] = slid[length];
            }
            board = addTile(slid[length++]);
        }
        float target = 0;
        for (int move = length - 1; move >= 0; move--) {
            float value = learner.learn(slid[move], target, picked);
            target = Float.isNaN(forgone[move]) ? points[move] + LAMBDA * target + (1 - LAMBDA) * value : forgone[move];
        }
        movesPlayed += length;
        return length;
    }

    private boolean choose(long board, int move, boolean atRandom) {
        float best = Float.NEGATIVE_INFINITY;
        int legal = 0;
        for (int way = 0; way < Directions.COUNT; way++) {
            long next = boards.slide(board, way);
            if (next == board) {
                continue;
            }
            legal++;
            int won = boards.points(board, way);
            float value = won + learner.value(next, picked) + (steerToCorner && !atRandom ? largestInACorner(next) : 0);
            if (atRandom ? random.nextInt(legal) == 0 : value > best) {
                slid[move] = next;
                points[move] = won;
            }
            best = Math.max(best, value);
        }
        forgone[move] = atRandom ? best : Float.NaN;
        return legal > 0;
    }

    private static int largestInACorner(long board) {
        return 1 << Math.max(Math.max(board & 0xF, (board >>> 12) & 0xF), Math.max((board >>> 48) & 0xF, board >>> 60));
    }

    private long addTile(long board) {
        long empty = boards.emptyCells(board);
        for (int skip = random.nextInt(Long.bitCount(empty)); skip > 0; skip--) {
            empty &= empty - 1;
        }
        return board | (Long.lowestOneBit(empty) << (random.nextInt(10) == 0 ? 1 : 0));
    }
}
