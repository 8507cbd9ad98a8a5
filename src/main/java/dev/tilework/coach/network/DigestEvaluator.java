package dev.tilework.coach.network;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.board.Symmetry;

/**
 * Judges the boards of a formation by its digest, and those that the digest lacks by the network. A board's value is
 * about the chance that the coach finishes the leg.
 */
final class DigestEvaluator implements Evaluator {
    /** Of two ways to make the 512, the one that the network likes better is worth up to this much more. */
    private static final float TIDY_FINISH = 0.01f;

    /**
     * A tidy board that the digest lacks is worth this share of what the digest's own boards usually are, so that play
     * makes its way back to them.
     */
    private static final float OFF_THE_DIGEST = 0.97f;

    /** Boards that the network rates above the usual are still told apart, by this share of the difference. */
    private static final float ABOVE_USUAL = 0.02f;

    private final LegEvaluator network;
    private final Digest digest;
    private final Symmetry upright;
    private final long heldTiles;
    private final long heldCells;
    private final long targets;
    private final int leg;
    private final float usual;
    private final float finished;

    DigestEvaluator(LegEvaluator network, Digest digest, Hold hold, long root) {
        this.network = network;
        this.digest = digest;
        upright = hold.upright();
        heldTiles = LargeTiles.alone(root);
        heldCells = LargeTiles.cells(root) * PackedBoard.MAX_EXPONENT;
        targets = hold.formation().targets();
        leg = LargeTiles.leg(root);
        int sum = PackedBoard.sum(root & ~heldCells);
        double done = Math.min(1, (double) sum / (1 << LargeTiles.SMALLEST));
        usual = (float) Legs.partWay(Legs.usualValue(Legs.stage(leg)), done);
        finished = OFF_THE_DIGEST * digest.usualChance(sum);
    }

    @Override
    public PackedBoard moves() {
        return network.moves();
    }

    @Override
    public float known(long slid) {
        if ((slid & heldCells) != heldTiles) {
            return Float.NaN;
        }
        long made = LargeTiles.cells(slid & ~heldCells);
        if (made == 0) {
            return digest.chance(upright.board(slid));
        }
        return (upright.board(made) & targets) == 0 ? Float.NaN : 1 + TIDY_FINISH * Math.min(1, network.value(slid));
    }

    @Override
    public float value(long slid) {
        float value = network.value(slid);
        float tidiness = value / usual;
        if (tidiness < 1) {
            return finished * tidiness;
        }
        float unfinished = finished * (1 + ABOVE_USUAL * (tidiness - 1));
        // A leg that was finished by shifting the held tiles has no way to make back to the digest.
        return LargeTiles.leg(slid) == leg ? unfinished : Math.max(unfinished, Math.min(1, value));
    }

    @Override
    public float gain(long board, int way) {
        return 0;
    }
}
