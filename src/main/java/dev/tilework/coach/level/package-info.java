/** The coach for people: levels, the advice for each, and the level at which a game was played. */
@NullMarked
package dev.tilework.coach.level;

import org.jspecify.annotations.NullMarked;
