/** The screen where Snake is played. */
@NullMarked
package dev.tilework.ui.snake;

import org.jspecify.annotations.NullMarked;
