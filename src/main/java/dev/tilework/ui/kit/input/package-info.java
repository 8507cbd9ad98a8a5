/** Keys and gestures, turned into commands and directions for both games. */
@NullMarked
package dev.tilework.ui.kit.input;

import org.jspecify.annotations.NullMarked;
