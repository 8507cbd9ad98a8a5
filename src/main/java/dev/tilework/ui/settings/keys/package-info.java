/** The page on which keys are rebound. */
@NullMarked
package dev.tilework.ui.settings.keys;

import org.jspecify.annotations.NullMarked;
