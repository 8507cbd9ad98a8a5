package dev.tilework.ui.kit.sound;

import java.util.Optional;

/** Something that plays the {@link Mixer}'s samples. */
interface AudioDevice {
    /** Returns nothing if the device is missing or busy. */
    Optional<Line> open();

    interface Line extends AutoCloseable {
        /** Waits until there is room for the block, and returns false if the device has gone. */
        boolean write(byte[] block);

        @Override
        void close();
    }
}
