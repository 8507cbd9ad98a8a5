/** Boards as people write them, and position codes. */
@NullMarked
package dev.tilework.format.typed;

import org.jspecify.annotations.NullMarked;
