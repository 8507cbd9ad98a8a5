/** The settings as observable properties. */
@NullMarked
package dev.tilework.ui.kit.preferences;

import org.jspecify.annotations.NullMarked;
