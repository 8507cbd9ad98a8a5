package dev.tilework.snake;

import static dev.tilework.snake.SnakeOptions.Edges.WALLS;
import static dev.tilework.snake.SnakeOptions.Edges.WRAP;

import dev.tilework.snake.SnakeOptions.Edges;
import dev.tilework.snake.SnakeOptions.Field;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** How far a player has come through the mazes. It follows from the best scores, so nothing more is stored. */
public record Mazes(ToLongFunction<SnakeOptions> bestScore) {
    /** In the order in which they open. */
    public static final List<SnakeOptions> ALL = List.of(
            maze(Field.PILLARS, WALLS),
            maze(Field.GATES, WRAP),
            maze(Field.LANES, WALLS),
            maze(Field.CORNERS, WALLS),
            maze(Field.WINDMILL, WRAP),
            maze(Field.ORCHARD, WALLS),
            maze(Field.ROOMS, WALLS),
            maze(Field.STAIRS, WRAP),
            maze(Field.SWITCHBACK, WALLS),
            maze(Field.CITADEL, WRAP));

    private static SnakeOptions maze(Field field, Edges edges) {
        return new SnakeOptions(SnakeOptions.Speed.FAST, edges, field);
    }

    /** Returns the maze that clearing this one opens. */
    public static Optional<SnakeOptions> after(SnakeOptions maze) {
        int next = ALL.indexOf(maze) + 1;
        return next == 0 || next == ALL.size() ? Optional.empty() : Optional.of(ALL.get(next));
    }

    public int mostEaten(SnakeOptions maze) {
        return (int) (bestScore.applyAsLong(maze) / SnakeGame.POINTS_PER_FOOD);
    }

    public boolean isCleared(SnakeOptions maze) {
        return mostEaten(maze) >= maze.field().plan().foodsToClear().orElseThrow();
    }

    public boolean isOpen(SnakeOptions maze) {
        int place = ALL.indexOf(maze);
        return place == 0 || isCleared(ALL.get(place - 1));
    }

    public int cleared() {
        return (int) ALL.stream().filter(this::isCleared).count();
    }
}
