/** Tilework's own format, which serves for stored games and for replays. */
@NullMarked
package dev.tilework.format.journal;

import org.jspecify.annotations.NullMarked;
