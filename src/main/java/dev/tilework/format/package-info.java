/** Text to boards and games, and back. */
@NullMarked
package dev.tilework.format;

import org.jspecify.annotations.NullMarked;
