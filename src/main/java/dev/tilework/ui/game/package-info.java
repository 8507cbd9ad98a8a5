/** The open game of 2048 and the ways into and out of it, which several screens share. */
@NullMarked
package dev.tilework.ui.game;

import org.jspecify.annotations.NullMarked;
