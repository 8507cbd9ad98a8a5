package dev.tilework.ui.snake.picker;

import dev.tilework.ui.snake.field.FieldState;

/**
 * One game that the picker shows.
 *
 * @param note a best score, the progress in a maze, or what to expect
 */
record Offer(String name, String note, FieldState picture, Standing standing, Runnable start) {
    enum Standing {
        OPEN,
        LOCKED,
        CLEARED
    }
}
