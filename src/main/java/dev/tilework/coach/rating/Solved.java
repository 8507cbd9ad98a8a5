package dev.tilework.coach.rating;

import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.advice.Solution;
import dev.tilework.coach.exact.ExactPosition;
import dev.tilework.grid.Direction;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** A position with the values that a table has for its moves. */
public record Solved(ExactPosition position, Map<Direction, Double> values) {
    public Solution solution() {
        return new Solution(position.isEndgame() ? OptionalLong.of(position.goal()) : OptionalLong.empty(), moves());
    }

    List<RatedMove> moves() {
        return values.entrySet().stream()
                .map(move -> rated(move.getKey(), move.getValue()))
                .toList();
    }

    private RatedMove rated(Direction move, double value) {
        if (!position.isEndgame()) {
            return new RatedMove(move, value, new Outlook.ExactPoints(value));
        }
        double chance = Math.min(1, value);
        return new RatedMove(move, chance, new Outlook.ExactChance(chance, position.goal(), position.completes()));
    }
}
