/** The coach's review of the game that is being looked at, which several screens show. */
@NullMarked
package dev.tilework.ui.study.analysis;

import org.jspecify.annotations.NullMarked;
