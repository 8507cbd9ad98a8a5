package dev.tilework.snake;

import dev.tilework.grid.Direction;
import dev.tilework.grid.SplitMix;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Best of five rounds for two players. A drawn round is played again.
 *
 * @param wins who won each round that has been decided, the present one included
 */
public record Match(Duel round, List<Player> wins) {
    public static final int WINS_NEEDED = 3;

    public Match {
        wins = List.copyOf(wins);
    }

    public static Match start(long seed) {
        return new Match(Duel.start(Duel.field(), seed), List.of());
    }

    public int winsOf(Player player) {
        return Collections.frequency(wins, player);
    }

    /** Counts from 1, and stays with a round that has just ended. */
    public int roundNumber() {
        return round.winner().isPresent() ? wins.size() : wins.size() + 1;
    }

    public Optional<Player> winner() {
        return round.winner().filter(player -> winsOf(player) == WINS_NEEDED);
    }

    public Match step(Direction letters, Direction arrows) {
        if (round.over()) {
            return this;
        }
        Duel next = round.step(letters, arrows);
        return new Match(
                next, Stream.concat(wins.stream(), next.winner().stream()).toList());
    }

    /** Deals the next round, which is the first of a new match if this one is decided. */
    public Match nextRound() {
        return new Match(
                Duel.start(round.plan(), SplitMix.at(round.seed(), 0)), winner().isPresent() ? List.of() : wins);
    }
}
