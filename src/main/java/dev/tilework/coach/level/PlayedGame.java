package dev.tilework.coach.level;

import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A game up to its cursor, and how much of it speaks for its player.
 *
 * @param ownMoves which moves, counted from 0, the player found alone: not those that were hinted or autoplayed
 * @param assisted whether anything, an undo included, may have made the game last longer than its player could
 */
public record PlayedGame(History history, IntPredicate ownMoves, boolean assisted) {
    private static final int MOST_TILES_DEALT = 2;

    /** Returns whether the game's length says something: it ran from a deal to a jam, with the usual 4s. */
    boolean ranItsCourse() {
        Board start = history.start().board();
        return history.start().rules().chanceOfFour() == Rules.CLASSIC.chanceOfFour()
                && !history.current().board().canMove()
                && start.topTile() <= 4
                && start.tiles().size() <= MOST_TILES_DEALT;
    }

    boolean hadHelp() {
        return assisted || !IntStream.range(0, history.cursor()).allMatch(ownMoves);
    }
}
