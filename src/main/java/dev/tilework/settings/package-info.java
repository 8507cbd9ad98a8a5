/** The player's choices, as values. */
@NullMarked
package dev.tilework.settings;

import org.jspecify.annotations.NullMarked;
