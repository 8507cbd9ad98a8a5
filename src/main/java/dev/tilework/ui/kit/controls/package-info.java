/** The controls and layouts that the screens are built from. */
@NullMarked
package dev.tilework.ui.kit.controls;

import org.jspecify.annotations.NullMarked;
