/** What is said of a board, as values: words, arrows at its edges, and rings round its cells. */
@NullMarked
package dev.tilework.ui.kit.answer;

import org.jspecify.annotations.NullMarked;
