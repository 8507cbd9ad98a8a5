package dev.tilework.coach.advice;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;

/**
 * The exact values of a position, with no estimate among them.
 *
 * @param goal the endgame's goal, or nothing for a small board
 * @param moves best first; an endgame leaves out those that would shift a held tile
 */
public record Solution(OptionalLong goal, List<RatedMove> moves) {
    public Solution {
        moves = moves.stream()
                .sorted(Comparator.comparingDouble(RatedMove::value).reversed())
                .toList();
    }
}
