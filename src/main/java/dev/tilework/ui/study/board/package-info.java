/** What the practice board and Learn both put on screen. */
@NullMarked
package dev.tilework.ui.study.board;

import org.jspecify.annotations.NullMarked;
