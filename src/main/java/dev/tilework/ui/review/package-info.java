/** A review's summary, and its turning points. */
@NullMarked
package dev.tilework.ui.review;

import org.jspecify.annotations.NullMarked;
