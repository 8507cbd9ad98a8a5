package dev.tilework.coach.rating;

import dev.tilework.coach.board.FlatBoard;
import dev.tilework.coach.network.Downgrade;
import dev.tilework.coach.network.LargeTiles;
import dev.tilework.coach.network.Legs;
import dev.tilework.coach.search.Danger;
import dev.tilework.coach.search.Estimate;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;

/**
 * Turns the 4x4 network's values into chances. The network knows how it would fare with no search, and for one leg; a
 * player is told how the coach would fare with its search, and as far as a named tile.
 */
final class Calibration {
    /** For each stage, the share of its legs that the coach finishes by the network alone. */
    private static final double[] FINISHED = {0.998, 0.987, 0.93, 0.7};

    /** The same for the legs to come, which it will mostly play in a formation that has a digest. */
    private static final double[] FINISHED_LATER = {0.998, 0.987, 0.96, 0.76};

    /** What is left of a leg's chance if it has more large tiles than the network knows. */
    private static final double OVERCROWDED = 0.05;

    /**
     * For each stage, the power to which search raises the share that the network takes to be lost. It wins most of an
     * untidy board back while there is room, but nothing of the danger in the next few moves.
     */
    private static final double[] RECOVERY = {2.5, 1.8, 1.25, 1};

    /**
     * Large tiles that are out of order stay so, and a crowded leg that comes soon suffers for it. For each stage, such
     * a leg's chance is multiplied by this power of the board's tidiness.
     */
    private static final double[] LINGERING = {0, 1, 1, 3};

    private static final int LINGERING_LEGS = 3;

    private static final int FEWEST_IN_A_FORMATION = 4;
    private static final int DANGER_MOVES = 4;
    private static final double LEAST_TRUSTED_ASTRAY = 0.6;

    /** Two equally good moves' chances can differ by this much. */
    private static final double DOUBT = 0.015;

    /** Beside four or more large tiles, the network alone has put a move that is exactly best this far behind. */
    private static final double NETWORK_DOUBT = 0.06;

    /** An estimate never claims certainty. */
    static final double SUREST = 0.995;

    static final int LEG_SUM = 1 << LargeTiles.SMALLEST;
    private static final int MOST_LEGS_COUNTED = 256;

    /** How far a board has come: its leg, and the share of that leg's sum that its small tiles have made. */
    private record Place(long leg, double done) {
        static Place of(byte[] exponents) {
            long large = 0;
            long small = 0;
            for (byte exponent : exponents) {
                large += exponent >= LargeTiles.SMALLEST ? 1L << exponent : 0;
                small += exponent > 0 && exponent < LargeTiles.SMALLEST ? 1L << exponent : 0;
            }
            return new Place(large / LEG_SUM, Math.min(1, (double) small / LEG_SUM));
        }
    }

    private final Place real;
    private final Place shown;
    private final long largeTiles;
    private final Danger danger;

    Calibration(Board board, Rules rules) {
        danger = new Danger(board, rules);
        byte[] exponents = FlatBoard.exponents(board);
        largeTiles =
                board.tiles().stream().filter(tile -> tile.value() >= LEG_SUM).count();
        real = Place.of(exponents);
        shown = Place.of(Downgrade.of(exponents).orElse(exponents));
    }

    /** Returns whether the chances have been measured on boards with so many large tiles. */
    boolean isKnownGround() {
        return Long.bitCount(real.leg()) <= Legs.MOST_KNOWN;
    }

    /** Returns whether the board has as many large tiles as the network knows, or more. */
    boolean isCrowded() {
        return Long.bitCount(real.leg()) >= Legs.MOST_KNOWN;
    }

    /** Tiles that are about to be folded count one by one. */
    boolean hasFourLargeTiles() {
        return largeTiles >= FEWEST_IN_A_FORMATION;
    }

    /**
     * Returns whether a move's figure can be shown. The network takes many a board for lost that is not, where its own
     * play seldom goes: off a digest's boards, and once a crowded leg's small tiles add up to more than a 512.
     */
    boolean hasFooting(Direction move, Estimate estimate) {
        boolean overdue = Legs.stage(real.leg()) > 0 && real.done() >= 1;
        boolean astray = overdue || estimate.judge() == Estimate.Judge.BESIDE_DIGEST;
        return !astray || chance(move, estimate, 0) >= LEAST_TRUSTED_ASTRAY;
    }

    /** Returns how much of the chance of this leg a move surely loses against the best. */
    double lost(Direction move, Estimate estimate) {
        return behind(move, estimate) - DOUBT;
    }

    /** Returns whether a move that seems to be an error might as well be the best. */
    boolean isTooCloseToCall(Direction move, Estimate estimate) {
        return Legs.stage(real.leg()) > 0 && !estimate.judge().givesChances() && behind(move, estimate) < NETWORK_DOUBT;
    }

    private double behind(Direction move, Estimate estimate) {
        return chance(estimate.bestFirst().get(0), estimate, 0) - chance(move, estimate, 0);
    }

    /** Returns the chance that play from a move lasts until the large tiles add up to this sum. */
    double chance(Direction move, Estimate estimate, long sum) {
        double value = estimate.valueOf(move);
        if (estimate.judge().givesChances()) {
            return Math.min(SUREST, value) * ofLaterLegs(sum, 1);
        }
        int stage = Legs.stage(shown.leg());
        double usual = Legs.partWay(Legs.usualValue(stage), shown.done());
        double finished = Legs.partWay(FINISHED[stage], shown.done());
        double lasting = Math.max(Double.MIN_NORMAL, 1 - danger.within(DANGER_MOVES, move));
        double tidiness = Math.min(1, value / lasting / usual);
        return Math.min(SUREST, lasting * finished * (1 - Math.pow(1 - tidiness, RECOVERY[stage])))
                * ofLaterLegs(sum, tidiness);
    }

    private double ofLaterLegs(long sum, double tidiness) {
        double chance = 1;

        for (long later = real.leg() + 1; later < Math.min(sum / LEG_SUM, real.leg() + MOST_LEGS_COUNTED); later++) {
            chance *= FINISHED_LATER[Legs.stage(later)] * (Long.bitCount(later) > Legs.MOST_KNOWN ? OVERCROWDED : 1);
            if (later <= real.leg() + LINGERING_LEGS) {
                chance *= Math.pow(tidiness, LINGERING[Legs.stage(later)]);
            }
        }
        return chance;
    }
}
