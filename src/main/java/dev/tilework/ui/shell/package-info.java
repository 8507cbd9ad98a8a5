/** The window around the pages: navigation, keys, notices and placement. */
@NullMarked
package dev.tilework.ui.shell;

import org.jspecify.annotations.NullMarked;
