/** The statistics page. */
@NullMarked
package dev.tilework.ui.stats;

import org.jspecify.annotations.NullMarked;
