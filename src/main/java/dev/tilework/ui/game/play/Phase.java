package dev.tilework.ui.game.play;

import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;

/** Which panel, if any, the game shows. */
enum Phase {
    PLAYING,
    /** The goal was just reached, and play may go on. */
    WON,
    /** The move that reached the goal also ended the game. */
    WON_AND_OVER,
    OVER;

    static Phase of(History history, boolean celebrating) {
        Game game = history.current();
        if (!game.over()) {
            return celebrating && game.won() ? WON : PLAYING;
        }
        return game.won() && !history.seek(history.cursor() - 1).current().won() ? WON_AND_OVER : OVER;
    }
}
