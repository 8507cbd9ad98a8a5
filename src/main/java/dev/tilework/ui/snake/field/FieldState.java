package dev.tilework.ui.snake.field;

import dev.tilework.grid.Cell;
import dev.tilework.snake.Duel;
import dev.tilework.snake.FieldPlan;
import dev.tilework.snake.Snake;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What there is to see on a field between two steps, whether one plays or two. */
public record FieldState(
        FieldPlan plan, boolean wraps, List<Snake> snakes, Optional<Cell> food, List<Snake> crashed, boolean over) {
    private static final double PROMPT_EDGE = 0.12;
    private static final double PROMPT_CLEARANCE = 0.24;

    public static FieldState of(SnakeGame game) {
        List<Snake> snakes = List.of(game.snake());
        return new FieldState(
                game.plan(),
                game.options().edges() == SnakeOptions.Edges.WRAP,
                snakes,
                Optional.ofNullable(game.food()),
                game.status() == SnakeGame.Status.CRASHED ? snakes : List.of(),
                game.over());
    }

    public static FieldState of(Duel duel) {
        List<Snake> crashed = duel.crashed().stream().map(duel::snake).toList();
        return new FieldState(duel.plan(), false, duel.snakes(), duel.food(), crashed, duel.over());
    }

    /** Returns this field as the last of a game that was left unfinished. */
    public FieldState stopped() {
        return new FieldState(plan, wraps, snakes, food, crashed, true);
    }

    /** Returns the height, from 0 at the top to 1, at which a prompt is clear of the food and every head. */
    double promptHeight() {
        double best = 0.5;
        for (double offset = 0; offset <= 0.5 - PROMPT_EDGE; offset += 0.01) {
            for (double height : List.of(0.5 + offset, 0.5 - offset)) {
                best = clearance(height) > clearance(best) ? height : best;
            }
        }
        return best;
    }

    private double clearance(double height) {
        return Stream.concat(food.stream(), snakes.stream().map(Snake::head))
                .mapToDouble(cell -> Math.abs((cell.row() + 0.5) / plan.size().rows() - height))
                .reduce(PROMPT_CLEARANCE, Math::min);
    }
}
