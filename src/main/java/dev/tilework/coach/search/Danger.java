package dev.tilework.coach.search;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.FlatBoard;
import dev.tilework.coach.board.Races;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;

/** The exact chance that a game ends within a few moves, however well they are played. It needs no evaluator. */
public final class Danger {
    public static final int MOST_MOVES = 8;

    private final FlatBoard boards;
    private final byte[] root;
    private final int winning;
    private final double chanceOfFour;
    private final byte[][] scratch;

    public Danger(Board board, Rules rules) {
        boards = new FlatBoard(board.size(), rules);
        root = FlatBoard.exponents(board);
        winning = Races.winningExponent(board, rules);
        chanceOfFour = rules.chanceOfFour();
        scratch = new byte[MOST_MOVES + 1][root.length];
    }

    /** Returns the chance that no move is left after this many moves or fewer, of which this legal one is the first. */
    public double within(int moves, Direction first) {
        return risk(root, Directions.way(first), moves);
    }

    private double risk(byte[] board, int way, int moves) {
        byte[] slid = scratch[moves];
        if (!boards.move(board, way, slid)) {
            return 1;
        }
        int empty = moves == 0 ? 1 : FlatBoard.emptyCount(slid);
        if (empty > moves || (winning != 0 && FlatBoard.top(slid) >= winning)) {
            return 0;
        }
        double sum = 0;
        for (int cell = 0; cell < slid.length; cell++) {
            if (slid[cell] == 0) {
                slid[cell] = 1;
                sum += (1 - chanceOfFour) * leastRisk(slid, moves - 1);
                slid[cell] = 2;
                sum += chanceOfFour * leastRisk(slid, moves - 1);
                slid[cell] = 0;
            }
        }
        return sum / empty;
    }

    private double leastRisk(byte[] board, int moves) {
        double least = 1;
        for (int way = 0; way < Directions.COUNT && least > 0; way++) {
            least = Math.min(least, risk(board, way, moves));
        }
        return least;
    }
}
