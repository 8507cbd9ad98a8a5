/** Work off the JavaFX thread, and time. */
@NullMarked
package dev.tilework.ui.kit.tasks;

import org.jspecify.annotations.NullMarked;
