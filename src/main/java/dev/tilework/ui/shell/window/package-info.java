/** The window around the pages: navigation, keys, notices and placement. */
@NullMarked
package dev.tilework.ui.shell.window;

import org.jspecify.annotations.NullMarked;
