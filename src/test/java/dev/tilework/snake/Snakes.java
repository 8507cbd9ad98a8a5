package dev.tilework.snake;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;

import dev.tilework.grid.Direction;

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
}
