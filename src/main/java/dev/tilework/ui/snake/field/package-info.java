/** Draws a field of Snake for any screen that shows one, in units of {@link Cells#SIDE} to a cell. */
@NullMarked
package dev.tilework.ui.snake.field;

import org.jspecify.annotations.NullMarked;
