/** Reads a board from a screenshot of any 2048 game: finds the lattice of its cells, then reads the digits in each. */
@NullMarked
package dev.tilework.format.picture;

import org.jspecify.annotations.NullMarked;
