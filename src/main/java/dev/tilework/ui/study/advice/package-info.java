/** The coach's advice, for any screen with a board. */
@NullMarked
package dev.tilework.ui.study.advice;

import org.jspecify.annotations.NullMarked;
