/** The screen where 2048 is played. */
@NullMarked
package dev.tilework.ui.game.play;

import org.jspecify.annotations.NullMarked;
