package dev.tilework.ui.snake;

import dev.tilework.snake.SnakeGame;

/** A step that has been made, with the game before it, for the screen to glide between. */
public record SnakeStep(SnakeGame before, SnakeGame after) {
    public static SnakeStep still(SnakeGame game) {
        return new SnakeStep(game, game);
    }

    boolean moves() {
        return after.steps() > before.steps();
    }

    boolean eats() {
        return after.length() > before.length();
    }
}
