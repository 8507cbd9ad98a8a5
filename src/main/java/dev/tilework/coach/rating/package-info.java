/** Turns what the searches and the solvers find into advice. */
@NullMarked
package dev.tilework.coach.rating;

import org.jspecify.annotations.NullMarked;
