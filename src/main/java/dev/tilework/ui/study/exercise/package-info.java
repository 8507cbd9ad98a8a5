/** The page that asks for a move, and says whether it was the right one. */
@NullMarked
package dev.tilework.ui.study.exercise;

import org.jspecify.annotations.NullMarked;
