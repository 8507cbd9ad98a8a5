/** Which page is shown, and the way back. */
@NullMarked
package dev.tilework.ui.shell.navigation;

import org.jspecify.annotations.NullMarked;
