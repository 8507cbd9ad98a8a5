/** The player's level and habits, as their stored games show them. */
@NullMarked
package dev.tilework.ui.study.form;

import org.jspecify.annotations.NullMarked;
