package dev.tilework.coach.network;

import dev.tilework.coach.board.PackedBoard;
import java.util.function.IntFunction;

/**
 * The 4x4 network. A board's value is about the chance that the network, with no search, finishes the leg that the
 * search began in; times how good a start that leaves for the next leg, 1 being usual.
 */
final class LegEvaluator implements Evaluator {
    /** Weights are stored as whole multiples of this. */
    static final float UNIT = 1f / 2048;

    /** A sum of weights can fall below zero on a board that it has never seen, yet playing on always beats losing. */
    private static final float LEAST = 1e-4f;

    private final PackedBoard moves;
    private final IntFunction<Weights> stages;
    private final int rootLeg;
    private final Weights rootStage;
    private final float rootBase;
    private final int[] picked = new int[Tuples.FEATURES];

    LegEvaluator(PackedBoard moves, IntFunction<Weights> stages, long root) {
        this.moves = moves;
        this.stages = stages;
        rootLeg = LargeTiles.leg(root);
        rootStage = stages.apply(Legs.stage(rootLeg));
        rootBase = Legs.base(Legs.stage(rootLeg));
    }

    static String fileName(int stage) {
        return "4x4-stage-" + stage + ".bin";
    }

    @Override
    public PackedBoard moves() {
        return moves;
    }

    @Override
    public float value(long slid) {
        int leg = LargeTiles.leg(slid);
        Tuples.pick(LargeTiles.asShown(slid, leg), picked);
        if (leg == rootLeg) {
            return Math.max(LEAST, rootBase + UNIT * rootStage.sum(picked));
        }
        Weights next = stages.apply(Legs.stage(leg));
        float value = Legs.base(Legs.stage(leg)) + UNIT * next.sum(picked);
        return Legs.handOver(value, next.constant(Legs.kind(leg))) + Legs.FINISHING_BONUS;
    }

    @Override
    public float gain(long board, int way) {
        return 0;
    }
}
