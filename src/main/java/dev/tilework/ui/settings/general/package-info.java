/** The settings page. Its view model is the shared preferences. */
@NullMarked
package dev.tilework.ui.settings.general;

import org.jspecify.annotations.NullMarked;
