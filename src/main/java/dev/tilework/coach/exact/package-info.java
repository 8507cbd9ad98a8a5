/**
 * Solves 4x4 endgames and small boards, and keeps the results as tables.
 *
 * <p>Every move adds 2 or 4 to the sum of the tiles, so boards fall into <em>layers</em> by that sum. A board is
 * <em>slid</em> while it awaits its new tile, and <em>dealt</em> once it has it. Tables hold the values of slid boards.
 */
@NullMarked
package dev.tilework.coach.exact;

import org.jspecify.annotations.NullMarked;
