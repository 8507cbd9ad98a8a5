package dev.tilework.ui.game.play;

import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import java.util.List;
import java.util.stream.LongStream;

/**
 * The tiles on the way to a game's goal, or to the next tile once there is none.
 *
 * @param reached the largest tile on the board
 */
record Rungs(long summit, long reached) {
    private static final int MOST = 7;
    private static final long LOWEST = 4;

    static Rungs of(Game game, boolean atTheWin) {
        long top = game.board().topTile();
        long usualGoal = Rules.CLASSIC.goal(game.board().size());
        return new Rungs(atTheWin ? top : Math.max(usualGoal, 2 * top), top);
    }

    List<Long> tiles() {
        return LongStream.iterate(Math.max(LOWEST, summit >> (MOST - 1)), tile -> tile <= summit, tile -> 2 * tile)
                .boxed()
                .toList();
    }
}
