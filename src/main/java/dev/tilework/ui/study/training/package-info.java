/** The drill: a short game with one rule. */
@NullMarked
package dev.tilework.ui.study.training;

import org.jspecify.annotations.NullMarked;
