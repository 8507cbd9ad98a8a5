package dev.tilework.coach.exact;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;

/** The numbered pieces of a finished table, in a file or in memory. */
interface Sections {
    /**
     * Returns a section, or nothing if there is none of that number.
     *
     * @throws IOException if it is damaged
     */
    Optional<ByteBuffer> find(int number) throws IOException;
}
