/** Other programs' saves and replays. */
@NullMarked
package dev.tilework.format.foreign;

import org.jspecify.annotations.NullMarked;
