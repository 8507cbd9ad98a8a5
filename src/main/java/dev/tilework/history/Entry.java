package dev.tilework.history;

import dev.tilework.twenty48.Move;

/** One thing that happened in a game of 2048. A journal has a line for each. */
public sealed interface Entry {
    /**
     * A move.
     *
     * @param byCoach whether autoplay made it, which makes the game assisted
     */
    record Moved(Move move, boolean byCoach) implements Entry {
        /** The player's own move. */
        public Moved(Move move) {
            this(move, false);
        }
    }

    enum Mark implements Entry {
        UNDO,
        REDO,
        ASSISTED
    }
}
