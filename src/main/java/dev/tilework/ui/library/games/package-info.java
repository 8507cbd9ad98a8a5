/** The list of past games. */
@NullMarked
package dev.tilework.ui.library.games;

import org.jspecify.annotations.NullMarked;
