/** The help page. */
@NullMarked
package dev.tilework.ui.help;

import org.jspecify.annotations.NullMarked;
