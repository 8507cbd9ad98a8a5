package dev.tilework.history;

import dev.tilework.grid.Size;
import dev.tilework.grid.SplitMix;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import java.time.LocalDate;

/** Where a game of 2048 came from, which decides what records it may set. */
public sealed interface Origin {
    enum Undated implements Origin {
        /** Started here from a random seed. */
        FRESH,
        /** Started from a seed or a position that the player chose, and so assisted. */
        CHOSEN,
        /** Played elsewhere. It sets no records. */
        IMPORTED
    }

    /** A day's game. Only its first attempt starts unassisted and counts for the streak. */
    record Daily(LocalDate date, boolean firstAttempt) implements Origin {
        private static final long SERIES = 2048;

        public Game game() {
            return Game.start(Rules.CLASSIC, new Size(4, 4), SplitMix.at(SERIES, date.toEpochDay()));
        }
    }

    default boolean assistedFromStart() {
        return this == Undated.CHOSEN || (this instanceof Daily daily && !daily.firstAttempt());
    }
}
