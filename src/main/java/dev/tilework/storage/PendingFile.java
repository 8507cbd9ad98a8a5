package dev.tilework.storage;

import java.io.IOException;
import java.nio.file.Path;

/** A file that the disk has yet to catch up with. */
interface PendingFile {
    Path path();

    /** Called by the writing thread alone. After any failure it can simply be called again. */
    void write() throws IOException;
}
