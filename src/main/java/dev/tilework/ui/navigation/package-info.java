/** Which page is shown, and the way back. */
@NullMarked
package dev.tilework.ui.navigation;

import org.jspecify.annotations.NullMarked;
