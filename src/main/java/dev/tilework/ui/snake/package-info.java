/** The screen where Snake is played, by one or by two. */
@NullMarked
package dev.tilework.ui.snake;

import org.jspecify.annotations.NullMarked;
