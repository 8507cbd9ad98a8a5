/** The daily game's result, streak and calendar. */
@NullMarked
package dev.tilework.ui.daily;

import org.jspecify.annotations.NullMarked;
