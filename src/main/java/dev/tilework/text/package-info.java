/** Words and numbers in the player's language. */
@NullMarked
package dev.tilework.text;

import org.jspecify.annotations.NullMarked;
