/** The game's sounds: synthesised as they play, mixed, and sent to the system's audio device. */
@NullMarked
package dev.tilework.ui.kit.sound;

import org.jspecify.annotations.NullMarked;
