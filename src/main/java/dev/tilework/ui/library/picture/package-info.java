/** A game's result as a picture to share. */
@NullMarked
package dev.tilework.ui.library.picture;

import org.jspecify.annotations.NullMarked;
