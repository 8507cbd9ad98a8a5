/** The rules of 2048 as immutable values: a board, a game, and a game's history. */
@NullMarked
package dev.tilework.twenty48;

import org.jspecify.annotations.NullMarked;
