package dev.tilework.coach.exact;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The numbered pieces of a finished table, in a file or in memory. */
interface Sections {
    /** Reads for one thread, and for the length of one look-up. */
    @FunctionalInterface
    interface Reader extends Closeable {
        /** Reads a part of a section, and fails if the section is missing or damaged. */
        ByteBuffer read(int number, int offset, int length) throws IOException;

        @Override
        default void close() throws IOException {}
    }

    /** Returns a section's length, which is 0 if there is none of that number. */
    int length(int number);

    Reader open() throws IOException;
}
