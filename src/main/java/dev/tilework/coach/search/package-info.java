/** Looks ahead from a position as far as a budget allows. */
@NullMarked
package dev.tilework.coach.search;

import org.jspecify.annotations.NullMarked;
