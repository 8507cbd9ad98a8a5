package dev.tilework.format.input;

import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import java.util.Optional;

/**
 * A game as far as it could be read.
 *
 * @param damage names the first bad move, if the reading stopped at one
 */
public record ReadResult<T>(T game, Optional<Problem> damage) {
    /** Returns the game if all of it could be read, and refuses it otherwise. */
    public T whole() throws Refusal {
        if (damage.isPresent()) {
            throw new Refusal(damage.get());
        }
        return game;
    }

    public static <T> ReadResult<T> intact(T game) {
        return new ReadResult<>(game, Optional.empty());
    }

    public static <T> ReadResult<T> stoppedAt(T game, long move, Problem cause) {
        return new ReadResult<>(game, Optional.of(Problem.of(Code.DAMAGED_AT_MOVE, move, cause)));
    }
}
