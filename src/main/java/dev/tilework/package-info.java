/** The entry point, and the wiring that joins the other packages. */
@NullMarked
package dev.tilework;

import org.jspecify.annotations.NullMarked;
