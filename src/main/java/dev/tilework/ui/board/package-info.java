/** The animated board, which play and replay share. */
@NullMarked
package dev.tilework.ui.board;

import org.jspecify.annotations.NullMarked;
