package dev.tilework.coach.exact;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import dev.tilework.twenty48.Turn;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The definitions of the exact values, as plain recursions over the game's own boards. Nothing is cut off. */
final class NaiveSolver {
    private final Rules rules;
    private final Map<Board, Double> known = new HashMap<>();

    NaiveSolver(Rules rules) {
        this.rules = rules;
    }

    Map<Direction, Double> points(Board board) {
        Map<Direction, Double> values = new EnumMap<>(Direction.class);
        for (Direction move : Direction.values()) {
            Game game = Game.from(rules, board, 0, 0);
            List<MoveResult> slides = rules.slides(board, move);
            if (!slides.isEmpty()) {
                Board slid = slides.get(slides.size() - 1).board();
                values.put(move, overNewTiles(slid, tile -> {
                    Turn turn = game.replay(new Move(move, tile, 0));
                    return turn.points()
                            + (turn.after().over() ? 0 : best(turn.after().board(), this::points));
                }));
            }
        }
        return values;
    }

    Map<Direction, Double> chances(Board board, long goal) {
        List<Tile> held =
                board.tiles().stream().filter(tile -> tile.value() >= goal).toList();
        Map<Direction, Double> values = new EnumMap<>(Direction.class);
        for (Direction move : Direction.values()) {
            MoveResult slide = board.move(move);
            boolean keepsStill = slide.tileMoves().stream()
                    .allMatch(tile -> tile.value() < goal || tile.from().equals(tile.to()));
            if (slide.moved() && keepsStill) {
                List<Tile> made = slide.board().tiles().stream()
                        .filter(tile -> tile.value() == goal && !held.contains(tile))
                        .toList();
                double value = made.isEmpty()
                        ? overNewTiles(
                                slide.board(), tile -> best(slide.board().with(tile), next -> chances(next, goal)))
                        : made.stream().anyMatch(tile -> isBesideGoal(tile.cell(), held, goal)) ? 1 : 0;
                values.put(move, value);
            }
        }
        return values;
    }

    private static boolean isBesideGoal(Cell cell, List<Tile> held, long goal) {
        return Arrays.stream(Direction.values()).anyMatch(side -> held.contains(new Tile(cell.next(side), goal)));
    }

    private double best(Board board, Function<Board, Map<Direction, Double>> moves) {
        Double value = known.get(board);
        if (value == null) {
            value = moves.apply(board).values().stream().reduce(0.0, Math::max);
            known.put(board, value);
        }
        return value;
    }

    private double overNewTiles(Board slid, ToDoubleFunction<Tile> value) {
        double four = rules.chanceOfFour();
        return IntStream.range(0, slid.size().cells())
                .mapToObj(slid.size()::cellAt)
                .filter(cell -> slid.valueAt(cell) == 0)
                .mapToDouble(cell -> (1 - four) * value.applyAsDouble(new Tile(cell, 2))
                        + four * value.applyAsDouble(new Tile(cell, 4)))
                .average()
                .orElseThrow();
    }
}
