/** The animated board, which play and replay share. */
@NullMarked
package dev.tilework.ui.kit.board;

import org.jspecify.annotations.NullMarked;
