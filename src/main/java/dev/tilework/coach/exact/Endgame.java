package dev.tilework.coach.exact;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.board.Symmetry;
import dev.tilework.grid.Size;
import java.util.Locale;

/**
 * The race to make a new goal tile on a target cell, among walls. A board's value is its chance of success.
 *
 * @param walls has the largest exponent on each held cell, since two such tiles never merge
 * @param targets the lowest bit of each free cell beside the old goal tile
 * @param goal the exponent of the goal
 */
record Endgame(long walls, long targets, int goal, double chanceOfFour) implements Subgame {

    private static final int LARGEST_OPENING_SUM = 40;
    private static final double CROWDED_SUM_IN_GOALS = 1.25;

    @Override
    public String name() {
        return String.format(
                Locale.ROOT, "to%d-%04x-%04x-%.0f", 1 << goal, bits(walls), bits(targets), 100 * chanceOfFour);
    }

    private static int bits(long cells) {
        int bits = 0;
        for (int cell = 0; cell < Long.SIZE / 4; cell++) {
            bits |= (int) ((cells >>> (4 * cell)) & 1) << cell;
        }
        return bits;
    }

    @Override
    public Size size() {
        return PackedBoard.FULL_SIZE;
    }

    @Override
    public boolean chainsMerges() {
        return false;
    }

    @Override
    public int exponents() {
        return (1 << goal) - 1;
    }

    @Override
    public long next(PackedBoard moves, long board, int way) {
        long slid = moves.slide(board, way);
        if (slid == board || (slid & walls) != walls) {
            return NO_MOVE;
        }
        return PackedBoard.cellsHolding(slid, goal) == 0 ? slid : END;
    }

    @Override
    public float gain(PackedBoard moves, long board, int way, long next) {
        return next == END && (PackedBoard.cellsHolding(moves.slide(board, way), goal) & targets) != 0 ? 1 : 0;
    }

    @Override
    public float gainOfFour() {
        return 0;
    }

    @Override
    public int openingSum() {
        return Math.min(LARGEST_OPENING_SUM, (1 << goal) / 2);
    }

    /** Nothing is cut off: from an untidy board, the best play can pile up far more than the goal before it makes it. */
    @Override
    public int lastSum(int firstSum) {
        return Math.max(1, Long.bitCount(freeCells())) << (goal - 1);
    }

    /**
     * A whole row or column of walls all but rules out the move away from it, and leaves far fewer boards to reach. So
     * does a sum well past the goal, which few boards live to see.
     */
    @Override
    public Cost costPerRank(int sum) {
        boolean wallsAnEdge = Symmetry.ALL.stream().anyMatch(turn -> (char) turn.board(walls) == Character.MAX_VALUE);
        double goalsPastCrowded = Math.max(0, (double) sum / (1 << goal) - CROWDED_SUM_IN_GOALS);
        return (wallsAnEdge ? new Cost(5e-9, 0.14) : new Cost(15e-9, 0.4)).times(Math.pow(0.25, goalsPastCrowded));
    }
}
