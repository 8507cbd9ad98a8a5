/** The statistics page. */
@NullMarked
package dev.tilework.ui.library.stats;

import org.jspecify.annotations.NullMarked;
