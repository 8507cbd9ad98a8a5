/** The choice of a new game of 2048. */
@NullMarked
package dev.tilework.ui.game.picker;

import org.jspecify.annotations.NullMarked;
