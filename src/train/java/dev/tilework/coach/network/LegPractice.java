package dev.tilework.coach.network;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;
import java.util.IntSummaryStatistics;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;

/** One thread's play, a leg at a time. After each it teaches the learner what every board turned out to be worth. */
final class LegPractice {
    private static final int LONGEST_LEG = 2000;
    private static final int SHORTEST_RETRY = 30;
    private static final float LAMBDA = 0.5f;
    private static final double LAID_OUT_SHARE = 0.15;
    private static final int LAID_OUT_FOR_EACH_KEPT = 8;

    /** The share of its worth that a move loses for each tile that is out of formation. */
    private static final float COST_OF_A_FAULT = 0.0002f;

    /** How much a beginner likes each way. */
    private static final int[] HABIT = {2, 0, 2, 1};

    private final PackedBoard moves = new PackedBoard();
    private final SplittableRandom random;
    private final LegStarts starts;
    private final LegLearner learner;
    private final int[] picked = new int[Tuples.FEATURES];
    private final long[] slid = new long[LONGEST_LEG];

    /** Where a move was played carelessly, what the best move was worth; otherwise NaN. */
    private final float[] forgone = new float[LONGEST_LEG];

    private long movesPlayed;
    private float consolation;
    private int length;

    /** Whether careless moves go up and left, as a beginner's do, rather than anywhere. */
    private boolean byHabit;

    LegPractice(LegLearner learner, long seed) {
        this.learner = learner;
        this.random = new SplittableRandom(seed);
        this.starts = new LegStarts(random);
    }

    /** Makes a lost leg worth up to this much, by how far it came. That guides a learner that never finishes one. */
    void setConsolation(double most) {
        consolation = (float) most;
    }

    /** Plays and learns for about this many moves, and returns the share of the carefully played legs that it finished. */
    double train(long moveCount, ToIntFunction<LegStarts> pickLeg) {
        IntSummaryStatistics finished = new IntSummaryStatistics();
        long end = movesPlayed + moveCount;
        while (movesPlayed < end) {
            int leg = pickLeg.applyAsInt(starts);
            if (random.nextInt(Legs.stage(leg) == 0 ? 3 : 12) == 0) {
                playCarelessly(leg);
            } else {
                finished.accept(playCarefully(leg) ? 1 : 0);
            }
        }
        return finished.getAverage();
    }

    /** Careless play teaches the untidy boards that people reach, which a review has to judge. */
    private void playCarelessly(int leg) {
        byHabit = leg < LegStarts.EARLY_LEGS && random.nextBoolean();
        double carelessness =
                byHabit ? random.nextDouble() : (Legs.stage(leg) == 0 ? 0.7 : 0.1) * Math.pow(random.nextDouble(), 3);
        if (play(starts.reached(leg), carelessness) && leg < LegStarts.EARLY_LEGS && random.nextBoolean()) {
            play(slid[length], carelessness);
        }
    }

    private boolean playCarefully(int leg) {
        boolean laidOut = random.nextDouble() < LAID_OUT_SHARE;
        boolean atOnce = play(laidOut ? starts.laidOut(leg) : starts.reached(leg), 0);
        boolean finished = atOnce;
        // Starting again from halfway spends more of the training on the hard, late part of a leg.
        for (int retry = 0; retry < 2 && !finished && length > SHORTEST_RETRY; retry++) {
            finished = play(slid[length / 2], 0);
        }
        if (finished && (!laidOut || random.nextInt(LAID_OUT_FOR_EACH_KEPT) == 0)) {
            starts.keep(slid[length]);
            learner.noteStartOfLeg(slid[length], picked);
        }
        return atOnce;
    }

    /** Returns whether the leg was finished. The board that finished it then follows the leg's own. */
    private boolean play(long start, double carelessness) {
        int leg = LargeTiles.leg(start);
        slid[0] = start;
        length = 1;
        boolean alive = choose(NewTiles.add(moves, start, random), leg, false);
        while (alive && LargeTiles.leg(slid[length]) == leg) {
            alive = choose(NewTiles.add(moves, slid[length++], random), leg, random.nextDouble() < carelessness);
        }
        float target = alive ? worthOfFinish(leg) : consolation * shareDone(slid[length - 1], leg);
        for (int move = length - 1; move >= 0; move--) {
            target *= 1 - COST_OF_A_FAULT * Disorder.faults(slid[move], leg);
            float value = learner.learn(slid[move], leg, target, picked);
            target = Float.isNaN(forgone[move]) ? LAMBDA * target + (1 - LAMBDA) * value : forgone[move];
        }
        movesPlayed += length;
        return alive;
    }

    private static float shareDone(long board, int leg) {
        return (float) PackedBoard.sum(board) / (1 << LargeTiles.SMALLEST) - leg;
    }

    private float worthOfFinish(int leg) {
        return Float.isNaN(forgone[length]) ? learner.value(slid[length], leg, picked) : forgone[length];
    }

    private boolean choose(long board, int leg, boolean careless) {
        float best = Float.NEGATIVE_INFINITY;
        float bestAppeal = best;
        double bestWhim = -1;
        for (int way = 0; way < Directions.COUNT; way++) {
            long next = moves.slide(board, way);
            if (next != board) {
                float value = learner.value(next, leg, picked);
                float appeal = LargeTiles.leg(next) == leg ? value : value + Legs.FINISHING_BONUS;
                double whim = careless ? whimFor(way) : 0;
                if (careless ? whim > bestWhim : appeal > bestAppeal) {
                    bestWhim = whim;
                    bestAppeal = appeal;
                    slid[length] = next;
                }
                best = Math.max(best, value);
            }
        }
        forgone[length] = careless ? best : Float.NaN;
        return bestWhim >= 0;
    }

    private double whimFor(int way) {
        return random.nextDouble() + (byHabit ? HABIT[way] : 0);
    }
}
