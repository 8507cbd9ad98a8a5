/** Opens the window, and makes its parts by constructor as they are needed. */
@NullMarked
package dev.tilework.app;

import org.jspecify.annotations.NullMarked;
