package dev.tilework.twenty48;

import dev.tilework.grid.Direction;

/**
 * A move as a record keeps it.
 *
 * @param direction the way the tiles were moved
 * @param newTile the 2 or 4 that came
 * @param millis how long the player took, or {@link #UNTIMED}
 */
public record Move(Direction direction, Tile newTile, int millis) {
    /** The time of a move that nobody timed. */
    public static final int UNTIMED = -1;

    /** The longest time that a move can carry, a little over two hours. */
    public static final int MAX_MILLIS = 8_000_000;

    /** Refuses a new tile that is neither 2 nor 4, and a time out of range. */
    public Move {
        if (newTile.value() != 2 && newTile.value() != 4) {
            throw new IllegalArgumentException("its new tile is neither a 2 nor a 4");
        }
        if (millis < UNTIMED || millis > MAX_MILLIS) {
            throw new IllegalArgumentException("its time is not from 0 to " + MAX_MILLIS + " ms");
        }
    }
}
