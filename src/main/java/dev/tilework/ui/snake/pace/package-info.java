/** What keeps a field of Snake moving: steps on a clock, pauses, and the countdown after one. */
@NullMarked
package dev.tilework.ui.snake.pace;

import org.jspecify.annotations.NullMarked;
