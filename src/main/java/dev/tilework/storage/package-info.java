/** Settings, games and records on disk. */
@NullMarked
package dev.tilework.storage;

import org.jspecify.annotations.NullMarked;
