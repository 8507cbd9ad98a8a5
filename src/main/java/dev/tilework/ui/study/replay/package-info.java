/** The viewer, which plays a game back move by move beside the coach's verdicts. */
@NullMarked
package dev.tilework.ui.study.replay;

import org.jspecify.annotations.NullMarked;
