package dev.tilework.history;

import dev.tilework.twenty48.Move;

/** One thing that happened in a game of 2048. A journal has a line for each. */
public sealed interface Entry {
    record Moved(Move move) implements Entry {}

    enum Mark implements Entry {
        UNDO,
        REDO,
        ASSISTED
    }
}
