/** What there is to practise, and how it has gone: lessons, endgames, puzzles and saved positions. It needs no window. */
@NullMarked
package dev.tilework.learn;

import org.jspecify.annotations.NullMarked;
