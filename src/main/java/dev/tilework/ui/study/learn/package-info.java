/** Learn: the page that offers lessons, endgames and puzzles, and the one on which lessons and puzzles are played. */
@NullMarked
package dev.tilework.ui.study.learn;

import org.jspecify.annotations.NullMarked;
