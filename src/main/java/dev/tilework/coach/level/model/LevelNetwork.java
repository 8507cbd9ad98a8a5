package dev.tilework.coach.level.model;

import dev.tilework.coach.network.Weights;

/** A trained {@link Eye}, with the curves that turn its verdicts into each rung's chances. Threads may share it. */
public final class LevelNetwork {
    /** What one step of a stored weight is worth. */
    static final double UNIT = 1.0 / 2048;

    private final Weights weights;

    public LevelNetwork(Eye eye) {
        weights = Weights.shipped(eye.fileName(), Features.WEIGHTS);
    }

    public Lifespan lifespan() {
        int[] places = new int[Features.COUNT];
        return (slid, sum) -> {
            Features.pick(slid, sum, places);
            return UNIT * weights.sum(places);
        };
    }

    /** Returns a judge that gives another network this share of the say. */
    public Lifespan blendedWith(LevelNetwork other, double share) {
        int[] places = new int[Features.COUNT];
        return (slid, sum) -> {
            Features.pick(slid, sum, places);
            return UNIT * ((1 - share) * weights.sum(places) + share * other.weights.sum(places));
        };
    }

    /** Returns the log-odds that a player makes a tile, from a board with this sum on which this network expects so many moves. */
    public double logOdds(LevelLadder.Place player, long goal, int sum, double moves) {
        Stretch stretch = Stretch.of(goal, sum);
        double margin = stretch.margin(moves);
        return (1 - player.share()) * logit(player.below(), stretch, margin)
                + player.share() * logit(player.below() + 1, stretch, margin);
    }

    private double logit(int rung, Stretch stretch, double margin) {
        int at = 2 * (rung * Stretch.CURVES + stretch.curve());
        return (1 - stretch.share()) * (weights.constant(at) + weights.constant(at + 1) * margin)
                + stretch.share() * (weights.constant(at + 2) + weights.constant(at + 3) * margin);
    }
}
