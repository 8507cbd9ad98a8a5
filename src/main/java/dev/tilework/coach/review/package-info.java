/** Judges the moves of a game, and explains them. */
@NullMarked
package dev.tilework.coach.review;

import org.jspecify.annotations.NullMarked;
