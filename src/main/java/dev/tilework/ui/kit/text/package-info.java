/** Words and figures in the player's language, as observable text. */
@NullMarked
package dev.tilework.ui.kit.text;

import org.jspecify.annotations.NullMarked;
