package dev.tilework.coach.level.model;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;

/** Averages a judge's verdicts over the coming tiles, each answered by the move that the judge likes best. */
public final class Lookahead {
    private final PackedBoard boards;
    private final Lifespan judge;
    private final double chanceOfFour;

    public Lookahead(PackedBoard boards, Lifespan judge, double chanceOfFour) {
        this.boards = boards;
        this.judge = judge;
        this.chanceOfFour = chanceOfFour;
    }

    /** Returns the moves expected after a slide, looking past this many new tiles. */
    public double moves(long slid, int sum, int tiles) {
        if (tiles == 0) {
            return Math.exp(judge.logMoves(slid, sum));
        }
        long empty = boards.emptyCells(slid);
        double total = 0;
        for (long rest = empty; rest != 0; rest &= rest - 1) {
            long two = Long.lowestOneBit(rest);
            total += (1 - chanceOfFour) * afterBest(slid | two, sum + 2, tiles - 1)
                    + chanceOfFour * afterBest(slid | (2 * two), sum + 4, tiles - 1);
        }
        return 1 + total / Long.bitCount(empty);
    }

    private double afterBest(long board, int sum, int tiles) {
        double best = Double.NEGATIVE_INFINITY;
        for (int way = 0; way < Directions.COUNT; way++) {
            long slid = boards.slide(board, way);
            if (slid != board) {
                best = Math.max(best, tiles == 0 ? judge.logMoves(slid, sum) : moves(slid, sum, tiles));
            }
        }
        return tiles == 0 ? Math.exp(best) : Math.max(0, best);
    }
}
