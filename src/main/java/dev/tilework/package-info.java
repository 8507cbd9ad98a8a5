/** The entry point. */
@NullMarked
package dev.tilework;

import org.jspecify.annotations.NullMarked;
