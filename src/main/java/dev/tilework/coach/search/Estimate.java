package dev.tilework.coach.search;

import dev.tilework.grid.Direction;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a search found.
 *
 * @param values the worth of each move, more than 0 unless another move can last longer
 * @param doomed the moves after which the game ends soon, whatever is played and whatever tiles come
 */
public record Estimate(Judge judge, Map<Direction, Float> values, Set<Direction> doomed) {
    /** What judged the boards at the end of the search, and so what the values are. */
    public enum Judge {
        /** The 4x4 network, whose values are about a chance of getting through. */
        LEG_NETWORK,
        /** The same beside large tiles that it has not learned, where its values only rank the moves. */
        STRAYED_NETWORK,
        /** A formation's digest, whose values are the chance of the next 512. */
        DIGEST,
        /** The same where the digest lacks the best move, so that the values rest more on the network's guesses. */
        BESIDE_DIGEST,
        /** The 3x4 network, whose values are points. */
        POINTS_NETWORK,
        /** A formula, whose values from 0 to 100 only rank the moves. */
        FORMULA;

        /** Returns whether the values are chances as they stand. */
        public boolean givesChances() {
            return this == DIGEST || this == BESIDE_DIGEST;
        }
    }

    public Estimate {
        values = Collections.unmodifiableMap(new TreeMap<>(values));
        doomed = Set.copyOf(doomed);
    }

    public List<Direction> bestFirst() {
        return values.keySet().stream()
                .sorted(Comparator.comparingDouble(this::valueOf).reversed())
                .toList();
    }

    public double valueOf(Direction move) {
        return values.getOrDefault(move, 0f);
    }

    public float bestValue() {
        return values.values().stream().reduce(0f, Math::max);
    }
}
