package dev.tilework.format;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game as far as it could be read.
 *
 * @param damage a sentence that names the first bad move, if the reading stopped at one
 */
public record Reading<T>(T game, Optional<String> damage) {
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

    static <T> Reading<T> stoppedAt(T game, long move, @Nullable String cause) {
        return new Reading<>(game, Optional.of("The game is damaged at move " + move + ": " + cause + "."));
    }
}
