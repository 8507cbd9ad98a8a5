/** Boards in the forms that searches and solvers move quickly. */
@NullMarked
package dev.tilework.coach.board;

import org.jspecify.annotations.NullMarked;
