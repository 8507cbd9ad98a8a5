/** Stylesheets, fonts, and the names that Java and CSS share. */
@NullMarked
package dev.tilework.ui.kit.theme;

import org.jspecify.annotations.NullMarked;
