/** The screens where a kind of Snake game is chosen. */
@NullMarked
package dev.tilework.ui.snake.picker;

import org.jspecify.annotations.NullMarked;
