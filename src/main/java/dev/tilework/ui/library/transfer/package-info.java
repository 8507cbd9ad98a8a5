/** Games in and out, by clipboard and file. */
@NullMarked
package dev.tilework.ui.library.transfer;

import org.jspecify.annotations.NullMarked;
