package dev.tilework.coach.level.model;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;
import java.util.SplittableRandom;

/** Chooses moves in a style, for a corner at the top left and a chain along the top row. It serves one thread. */
public final class Mind {
    /** What {@link #choose} gives when there is no move. */
    public static final int NO_WAY = -1;

    /** For each way: up, down, left and right. */
    private static final double[] RELUCTANCE = {0, 1, 0, 0.1};

    private static final double CORNER_RELUCTANCE = 0.5;
    private static final int SMALLEST_KEPT = 4;

    /** With this many cells empty, nobody looks past more than one new tile. */
    private static final int ROOMY = 5;

    private final PackedBoard boards;
    private final Glance glance;
    private final Lookahead eye;
    private final Style style;
    private final SplittableRandom whims;

    public Mind(PackedBoard boards, Glance glance, Lookahead eye, Style style, SplittableRandom whims) {
        this.boards = boards;
        this.glance = glance;
        this.eye = eye;
        this.style = style;
        this.whims = whims;
    }

    public int choose(long board) {
        int sum = PackedBoard.sum(board);
        int tiles = (int) (style.foresight() + whims.nextDouble());
        int seen = Long.bitCount(boards.emptyCells(board)) >= ROOMY ? Math.min(1, tiles) : tiles;
        int top = top(board);
        boolean cornered = top >= SMALLEST_KEPT && (board & 0xF) == top;
        int chosen = NO_WAY;
        double most = Double.NEGATIVE_INFINITY;
        for (int way = 0; way < Directions.COUNT; way++) {
            long slid = boards.slide(board, way);
            if (slid == board) {
                continue;
            }
            double reluctance = RELUCTANCE[way] + (cornered && (slid & 0xF) < top ? CORNER_RELUCTANCE : 0);
            double liking = glance.liking(slid, style) - style.habit() * reluctance + whim();
            if (style.insight() > 0) {
                liking += style.insight() * Math.log(eye.moves(slid, sum, seen));
            }
            if (liking > most) {
                most = liking;
                chosen = way;
            }
        }
        return chosen;
    }

    /** Gumbel noise, with which a move is chosen in proportion to the exponential of its liking. */
    private double whim() {
        return -Math.log(whims.nextExponential() + Double.MIN_NORMAL);
    }

    /** Returns the exponent of the largest tile. */
    public static int top(long board) {
        int top = 0;
        for (long rest = board; rest != 0; rest >>>= 4) {
            top = Math.max(top, (int) rest & 0xF);
        }
        return top;
    }
}
