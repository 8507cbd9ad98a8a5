/** The help page. */
@NullMarked
package dev.tilework.ui.settings.help;

import org.jspecify.annotations.NullMarked;
