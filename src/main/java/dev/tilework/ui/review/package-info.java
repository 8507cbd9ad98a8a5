/** The replay viewer, with the coach's review beside it. */
@NullMarked
package dev.tilework.ui.review;

import org.jspecify.annotations.NullMarked;
