/** Directions, cells, sizes and seeded chance: what both games stand on. */
@NullMarked
package dev.tilework.grid;

import org.jspecify.annotations.NullMarked;
