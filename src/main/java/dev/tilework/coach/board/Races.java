package dev.tilework.coach.board;

import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;

/** What the coach has to know of the presets in which the goal ends the game. */
public final class Races {
    private Races() {}

    /** Returns the exponent of the tile that would end the game, or 0 if none would. */
    public static int winningExponent(Board board, Rules rules) {
        long goal = rules.goal(board.size());
        return rules.isRace() && board.topTile() < goal ? Long.numberOfTrailingZeros(goal) : 0;
    }

    public static boolean isWonBy(Direction move, Board board, Rules rules) {
        int winning = winningExponent(board, rules);
        return winning != 0 && board.move(move).board().topTile() >= 1L << winning;
    }
}
