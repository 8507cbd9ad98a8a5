/** The list of past games. */
@NullMarked
package dev.tilework.ui.library;

import org.jspecify.annotations.NullMarked;
