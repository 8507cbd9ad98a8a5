package dev.tilework.coach.advice;

import dev.tilework.grid.Direction;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What the coach makes of a position.
 *
 * @param moves the legal moves, best first
 * @param unit what the moves' values are
 * @param sharesLost how much of the position's worth each move gives up, from 0 to 1; a move is missing if the coach
 *     cannot stand behind a figure for it
 * @param warned the moves that cost so much that a coach would stop them; the best is never among them
 */
public record Advice(List<RatedMove> moves, Unit unit, Map<Direction, Double> sharesLost, Set<Direction> warned) {
    /** The advice where there is no move. */
    public static final Advice NONE = new Advice(List.of(), Unit.RATING, Map.of());

    public enum Unit {
        /** The points that perfect play is expected to bring. */
        POINTS,
        /** The chance of completing an endgame, or a level's chance of its goal, from 0 to 1. */
        CHANCE,
        /** From 0 to 100. It only ranks the moves of one position. */
        RATING
    }

    public Advice {
        moves = moves.stream()
                .sorted(Comparator.comparingDouble(RatedMove::value).reversed())
                .toList();
        sharesLost = Map.copyOf(sharesLost);
        warned = Set.copyOf(warned);
    }

    /** Makes advice that warns of its blunders. */
    public Advice(List<RatedMove> moves, Unit unit, Map<Direction, Double> sharesLost) {
        this(
                moves,
                unit,
                sharesLost,
                sharesLost.entrySet().stream()
                        .filter(share -> Grade.of(share.getValue()) == Grade.BLUNDER)
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toSet()));
    }

    public Optional<Direction> best() {
        return moves.stream().findFirst().map(RatedMove::direction);
    }

    /** Returns a move's rating, or nothing if it is not legal. */
    public Optional<RatedMove> of(Direction direction) {
        return moves.stream().filter(move -> move.direction() == direction).findFirst();
    }

    /** Returns a move's grade, or nothing if it is not legal or the coach cannot stand behind one. */
    public Optional<Grade> grade(Direction direction) {
        return Optional.ofNullable(sharesLost.get(direction)).map(Grade::of);
    }
}
