/** Rates moves and reviews games. It is given boards and rules, never a seed. */
@NullMarked
package dev.tilework.coach;

import org.jspecify.annotations.NullMarked;
