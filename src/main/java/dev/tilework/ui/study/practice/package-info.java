/** The practice board with its editor and saved positions, and the endgames, which are played and scored the same way. */
@NullMarked
package dev.tilework.ui.study.practice;

import org.jspecify.annotations.NullMarked;
