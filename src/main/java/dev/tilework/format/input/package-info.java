/** What every reader shares: decoded text, the limits, and a result that may stop short. */
@NullMarked
package dev.tilework.format.input;

import org.jspecify.annotations.NullMarked;
