/** The menu, and the pages for choosing a new game. */
@NullMarked
package dev.tilework.ui.menu;

import org.jspecify.annotations.NullMarked;
