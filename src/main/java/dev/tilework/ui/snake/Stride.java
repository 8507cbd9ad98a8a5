package dev.tilework.ui.snake;

import dev.tilework.snake.SnakeGame;

/** A step that has been made, with the game before it, for the screen to glide between. */
public record Stride(SnakeGame before, SnakeGame after) {
    public static Stride still(SnakeGame game) {
        return new Stride(game, game);
    }

    boolean moves() {
        return after.steps() > before.steps();
    }

    boolean eats() {
        return after.length() > before.length();
    }
}
