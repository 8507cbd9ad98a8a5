package dev.tilework.coach.level.model;

import java.nio.FloatBuffer;

/** Fits one rung's logistic curves: how often boards with a given margin, by one network, led to each goal. */
final class ChanceFit {
    private static final int BINS = 160;
    private static final double BIN_WIDTH = 0.05;
    private static final double LEAST_MARGIN = -5;

    /** Where few boards were seen, a curve stays near this one. */
    private static final double USUAL_OFFSET = -0.5;

    private static final double USUAL_SLOPE = 2.5;
    private static final double LEAST_SLOPE = 1;
    private static final double OFFSET_PULL = 0.2;
    private static final double SLOPE_PULL = 6;
    private static final int NEWTON_STEPS = 60;

    private final double[][] tries = new double[Stretch.CURVES][BINS];
    private final double[][] successes = new double[Stretch.CURVES][BINS];

    void count(long goal, int sum, double moves, boolean made) {
        Stretch stretch = Stretch.of(goal, sum);
        int bin = (int) Math.max(0, Math.min(BINS - 1, Math.round((stretch.margin(moves) - LEAST_MARGIN) / BIN_WIDTH)));
        for (int next = 0; next <= 1; next++) {
            double weight = next == 0 ? 1 - stretch.share() : stretch.share();
            tries[stretch.curve() + next][bin] += weight;
            successes[stretch.curve() + next][bin] += made ? weight : 0;
        }
    }

    /** Writes each curve's offset and slope. */
    void writeTo(FloatBuffer constants) {
        for (int curve = 0; curve < Stretch.CURVES; curve++) {
            double[] line = {USUAL_OFFSET, USUAL_SLOPE};
            for (int step = 0; step < NEWTON_STEPS; step++) {
                improve(curve, line);
            }
            constants.put((float) line[0]).put((float) line[1]);
        }
    }

    private void improve(int curve, double[] line) {
        double byOffset = OFFSET_PULL * (USUAL_OFFSET - line[0]);
        double bySlope = SLOPE_PULL * (USUAL_SLOPE - line[1]);
        double flat = OFFSET_PULL;
        double mixed = 0;
        double steep = SLOPE_PULL;
        for (int bin = 0; bin < BINS; bin++) {
            double margin = LEAST_MARGIN + bin * BIN_WIDTH;
            double chance = 1 / (1 + Math.exp(-line[0] - line[1] * margin));
            double surplus = successes[curve][bin] - tries[curve][bin] * chance;
            double spread = tries[curve][bin] * chance * (1 - chance);
            byOffset += surplus;
            bySlope += surplus * margin;
            flat += spread;
            mixed += spread * margin;
            steep += spread * margin * margin;
        }
        double determinant = flat * steep - mixed * mixed;
        double slopeStep = Math.max(LEAST_SLOPE - line[1], bounded((flat * bySlope - mixed * byOffset) / determinant));
        line[0] += bounded((byOffset - mixed * slopeStep) / flat);
        line[1] += slopeStep;
    }

    private static double bounded(double step) {
        return Math.max(-0.5, Math.min(0.5, step));
    }
}
