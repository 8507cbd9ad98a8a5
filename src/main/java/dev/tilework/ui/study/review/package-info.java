/** A review's summary, and its turning points. */
@NullMarked
package dev.tilework.ui.study.review;

import org.jspecify.annotations.NullMarked;
