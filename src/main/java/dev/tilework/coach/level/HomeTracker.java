package dev.tilework.coach.level;

import dev.tilework.twenty48.Board;
import java.util.Optional;

/** Follows a player's home through a game: while no corner holds the largest tile, it is the one that last did. */
public final class HomeTracker {
    private Optional<Corner> lastHeld = Optional.empty();

    /** Takes the game's boards in order. */
    public Home next(Board board) {
        Home home = Home.of(board, lastHeld);
        if (board.topTile() >= Home.SMALLEST_TELLING_TILE && home.holdsLargest(board)) {
            lastHeld = Optional.of(home.corner());
        }
        return home;
    }
}
