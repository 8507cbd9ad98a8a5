package dev.tilework.ui.kit.input;

import dev.tilework.grid.Direction;

/**
 * A direction, from a key or a button.
 *
 * @param repeat whether it comes from a key that is being held
 * @param byLetter whether it comes from the letters, which are the second player's where there are two
 */
public record Steering(Direction direction, boolean repeat, boolean byLetter) {}
