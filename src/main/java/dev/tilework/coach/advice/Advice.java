package dev.tilework.coach.advice;

import dev.tilework.grid.Direction;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What the coach makes of a position.
 *
 * @param ratings the legal moves, best first
 */
public record Advice(List<Rating> ratings, Unit unit) {
    public enum Unit {
        /** The points that the rest of the game is expected to bring. */
        POINTS,
        /** From 0 to 100. It ranks the moves of one position, and is not points. */
        RATING
    }

    public record Rating(Direction direction, double value) {}

    public Advice {
        ratings = ratings.stream()
                .sorted(Comparator.comparingDouble(Rating::value).reversed())
                .toList();
    }

    public Optional<Direction> best() {
        return ratings.stream().findFirst().map(Rating::direction);
    }

    public double bestValue() {
        return ratings.isEmpty() ? 0 : ratings.get(0).value();
    }

    /** Returns a move's value, or 0 if it is not legal. */
    public double valueOf(Direction direction) {
        return ratings.stream()
                .filter(rating -> rating.direction() == direction)
                .mapToDouble(Rating::value)
                .sum();
    }
}
