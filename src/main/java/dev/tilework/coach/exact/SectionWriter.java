package dev.tilework.coach.exact;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;

/** A table that is being written. Closing it before it is finished leaves nothing behind. */
interface SectionWriter extends Closeable {
    void put(int number, ByteBuffer section) throws IOException;

    /** Reads a section back. The result is good until the next call. */
    ByteBuffer get(int number) throws IOException;

    /** Hands the table to its store. */
    void finish() throws IOException;
}
