package dev.tilework.coach.level.model;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * Turns a game's traits into its player's mean score, by a quadratic fit to simulated players of many tastes. A whole
 * game has a fit of its own, since its length says much; a part of a game must do without that.
 */
public final class LevelFormula {
    static final String FILE_NAME = "formula.txt";
    static final int TERMS = (Traits.COUNT + 1) * (Traits.COUNT + 2) / 2;

    /** Nobody's game scores more than about this many times their mean, whatever its traits. */
    private static final double GREATEST_LUCK = 3;

    private final double[] lowest;
    private final double[] highest;
    private final double[] whole;
    private final double[] part;

    /** Takes each trait's bounds, beyond which the fit is not trusted, and the weights of the two fits. */
    LevelFormula(double[] lowest, double[] highest, double[] whole, double[] part) {
        this.lowest = lowest;
        this.highest = highest;
        this.whole = whole;
        this.part = part;
    }

    public static LevelFormula shipped() {
        List<double[]> rows = NumberRows.shipped(FILE_NAME);
        return new LevelFormula(rows.get(0), rows.get(1), rows.get(2), rows.get(3));
    }

    /** Returns the mean score, given the score too if the game is whole. */
    public double level(double[] traits, OptionalLong score) {
        double[] terms = terms(traits);
        double[] weights = score.isPresent() ? whole : part;
        double level = Math.exp(IntStream.range(0, TERMS)
                .mapToDouble(term -> weights[term] * terms[term])
                .sum());
        return Math.max(level, score.orElse(0) / GREATEST_LUCK);
    }

    /** Returns 1, the traits scaled to lie from -1 to 1, and all their products. */
    double[] terms(double[] traits) {
        double[] scaled = new double[Traits.COUNT + 1];
        scaled[0] = 1;
        for (int trait = 0; trait < Traits.COUNT; trait++) {
            double share = (traits[trait] - lowest[trait]) / (highest[trait] - lowest[trait]);
            scaled[trait + 1] = 2 * Math.max(0, Math.min(1, share)) - 1;
        }
        double[] terms = new double[TERMS];
        int term = 0;
        for (int first = 0; first < scaled.length; first++) {
            for (int second = first; second < scaled.length; second++) {
                terms[term++] = scaled[first] * scaled[second];
            }
        }
        return terms;
    }
}
