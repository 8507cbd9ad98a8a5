package dev.tilework.format;

import java.util.Optional;

/**
 * A game as far as it could be read.
 *
 * @param damage a sentence that names the first bad move, if the reading stopped at one
 */
public record Reading<T>(T game, Optional<Phrase> damage) {
    /** Returns the game if all of it could be read, and refuses it otherwise. */
    public T whole() throws Refusal {
        if (damage.isPresent()) {
            throw new Refusal(damage.get());
        }
        return game;
    }

    static <T> Reading<T> intact(T game) {
        return new Reading<>(game, Optional.empty());
    }

    static <T> Reading<T> stoppedAt(T game, long move, Phrase cause) {
        return new Reading<>(game, Optional.of(Phrase.of("The game is damaged at move {0}: {1}.", move, cause)));
    }
}
