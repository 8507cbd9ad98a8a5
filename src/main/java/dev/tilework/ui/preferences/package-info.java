/** The settings as observable properties. */
@NullMarked
package dev.tilework.ui.preferences;

import org.jspecify.annotations.NullMarked;
