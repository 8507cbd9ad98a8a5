package dev.tilework.coach.review;

import java.util.Locale;

/** What good players do without thinking. A costly move is charged to the first of these that it breaks. */
public enum Habit {
    /** The largest tile stays in a corner. It is measured over every board from 32 up. */
    KEEP_CORNER,

    /** The direction that pulls the player's line off its edge goes unpressed, where the coach would not press it. */
    THREE_DIRECTIONS,

    /** The line that holds the largest tile is left full, where the best move leaves it so and another does not. */
    FULL_ROW,

    /** No more large tiles are blocked on their way to the corner than after the best move, where that was possible. */
    CHAIN_IN_ORDER,

    /** On a tight board, as many cells are left empty as after the best move, where fewer could have been. */
    KEEP_ROOM,

    /** A move on a tight board takes clearly longer than the player's usual one. It needs a game with times. */
    SLOW_DOWN;

    /** Returns a short name, such as {@code keep-corner}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
