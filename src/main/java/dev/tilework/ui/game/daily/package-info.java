/** The daily game's result, streak and calendar. */
@NullMarked
package dev.tilework.ui.game.daily;

import org.jspecify.annotations.NullMarked;
