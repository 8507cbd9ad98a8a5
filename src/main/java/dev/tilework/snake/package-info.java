/** Snake as immutable values: its state, its step and its turn queue. */
@NullMarked
package dev.tilework.snake;

import org.jspecify.annotations.NullMarked;
