/** What the desktop says about dark mode and motion, which JavaFX 21 cannot tell. */
@NullMarked
package dev.tilework.ui.kit.system;

import org.jspecify.annotations.NullMarked;
