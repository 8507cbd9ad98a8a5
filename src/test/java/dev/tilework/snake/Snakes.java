package dev.tilework.snake;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.LongStream;

/** Snakes for tests. */
public final class Snakes {
    public static final SnakeOptions SMALL_WRAP =
            new SnakeOptions(SnakeOptions.Speed.CLASSIC, SnakeOptions.Edges.WRAP, SnakeOptions.Field.SMALL);

    private Snakes() {}

    /**
     * Steers round a cycle through every cell of a field that wraps: to and fro along the rows, off the right edge of
     * the last one, and up the first column. It runs along the starting row the way that a new snake heads.
     */
    public static Direction tour(SnakeGame game) {
        int last = game.size().rows() - 1;
        int row = Math.floorMod(game.head().row() - 1, game.size().rows());
        int column = game.head().column();
        if (column == 0) {
            return row == 0 ? RIGHT : UP;
        }
        if (row % 2 == 0) {
            return column == game.size().columns() - 1 && row != last ? DOWN : RIGHT;
        }
        return column == 1 ? DOWN : LEFT;
    }

    public static SnakeGame grown(SnakeOptions options, int length) {
        SnakeGame game = SnakeGame.start(options, 1);
        while (game.length() < length) {
            game = game.step(tour(game));
        }
        return game;
    }

    /** Steers the shortest way to the food, or failing that to the farthest cell. It crashes sooner or later. */
    public static Direction greedy(SnakeGame game) {
        Set<Cell> seen = new HashSet<>(game.body());
        Map<Cell, Direction> firstTurn = new HashMap<>();
        Queue<Cell> edge = new ArrayDeque<>(Set.of(game.head()));
        Cell cell = game.head();
        while (!edge.isEmpty() && !cell.equals(game.food())) {
            cell = edge.remove();
            for (Direction way : Direction.values()) {
                Cell next = game.neighbour(cell, way);
                if (game.plan().isOpen(next) && seen.add(next)) {
                    firstTurn.put(next, firstTurn.getOrDefault(cell, way));
                    edge.add(next);
                }
            }
        }
        return firstTurn.getOrDefault(cell, game.heading());
    }

    /** Returns the end of the first game in a maze that {@link #greedy} wins. */
    public static SnakeGame cleared(SnakeOptions maze) {
        return LongStream.range(1, 20)
                .mapToObj(seed -> playedOut(SnakeGame.start(maze, seed)))
                .filter(game -> game.status() == SnakeGame.Status.WON)
                .findFirst()
                .orElseThrow();
    }

    public static SnakeGame playedOut(SnakeGame start) {
        SnakeGame game = start;
        while (!game.over() && game.steps() < 5000) {
            game = game.step(greedy(game));
        }
        return game;
    }
}
