package dev.tilework.coach.level.model;

import dev.tilework.coach.board.PackedBoard;
import java.util.Arrays;

/**
 * Learns how long boards last for a player, as the logarithm of the moves left. Two moves often differ by less than
 * the weights jitter while they learn, so what it hands over is their average over many moments.
 */
final class LifespanLearner implements Lifespan {
    private static final double LARGEST_ERROR = 2;

    /** The weight of the tiles' sum learns this much faster, so that the others are left with how the tiles lie. */
    private static final float SUM_PACE = 3;

    private final float[] weights = new float[Features.WEIGHTS];
    private final float[] totals = new float[Features.WEIGHTS];
    private final int[] places = new int[Features.COUNT];
    private final double usualMoves;
    private int moments;

    /** Starts from the guess that every board lasts this many moves. */
    LifespanLearner(double usualMoves) {
        this.usualMoves = usualMoves;
        Arrays.fill(weights, Features.FIRST_SUM, Features.WEIGHTS, (float) Math.log(usualMoves));
    }

    @Override
    public double logMoves(long slid, int sum) {
        Features.pick(slid, sum, places);
        float total = 0;
        for (int place : places) {
            total += weights[place];
        }
        return total;
    }

    /** Moves the estimate towards a target, and returns what it was. */
    double learn(long slid, double target, double pace) {
        double estimate = Math.exp(logMoves(slid, PackedBoard.sum(slid)));
        double error = Math.min(LARGEST_ERROR, 2 * (target - estimate) / (estimate + usualMoves));
        float step = (float) (pace * error / Features.COUNT);
        for (int place : places) {
            weights[place] += step;
        }
        weights[places[Features.COUNT - 1]] += SUM_PACE * step;
        return estimate;
    }

    /** Counts the weights as they now are towards the average. */
    void remember() {
        moments++;
        for (int place = 0; place < weights.length; place++) {
            totals[place] += weights[place];
        }
    }

    void forget() {
        moments = 0;
        Arrays.fill(totals, 0);
    }

    float[] average() {
        float[] average = new float[Features.WEIGHTS];
        for (int place = 0; place < average.length; place++) {
            average[place] = totals[place] / moments;
        }
        return average;
    }
}
