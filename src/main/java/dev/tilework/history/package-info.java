/** What is kept of a game beyond its rules: where it came from, whether it was assisted, and what it achieved. */
@NullMarked
package dev.tilework.history;

import org.jspecify.annotations.NullMarked;
