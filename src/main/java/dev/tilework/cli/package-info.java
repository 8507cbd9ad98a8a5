/** The command line. */
@NullMarked
package dev.tilework.cli;

import org.jspecify.annotations.NullMarked;
