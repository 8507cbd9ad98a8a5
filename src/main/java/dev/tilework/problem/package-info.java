/** Whatever can go wrong, as values in no language yet. */
@NullMarked
package dev.tilework.problem;

import org.jspecify.annotations.NullMarked;
