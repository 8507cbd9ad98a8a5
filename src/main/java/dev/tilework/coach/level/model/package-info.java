/** Model players and what was learned from their games, on packed boards that have their corner at the top left. */
@NullMarked
package dev.tilework.coach.level.model;

import org.jspecify.annotations.NullMarked;
