/** The coach's reasons and habits in words, for the command line and the window alike. */
@NullMarked
package dev.tilework.commentary;

import org.jspecify.annotations.NullMarked;
