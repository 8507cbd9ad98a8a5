/** The screen where a game of Snake is watched. */
@NullMarked
package dev.tilework.ui.snake.replay;

import org.jspecify.annotations.NullMarked;
