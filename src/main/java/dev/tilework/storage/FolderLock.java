package dev.tilework.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** One writer for each data folder. The system drops the lock with the process, so a crash leaves none behind. */
final class FolderLock {
    private final DataFolder folder;
    private @Nullable FileChannel held;

    FolderLock(DataFolder folder) {
        this.folder = folder;
    }

    /** Returns false if another copy holds the folder. */
    synchronized boolean acquire() throws IOException {
        if (held != null) {
            return true;
        }
        Files.createDirectories(
                folder.root().toFile().isDirectory() ? folder.root().toRealPath() : folder.root());
        FileChannel channel = FileChannel.open(folder.lock(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            held = channel.tryLock() == null ? null : channel;
        } catch (OverlappingFileLockException e) {
            held = null;
        } finally {
            if (held == null) {
                channel.close();
            }
        }
        return held != null;
    }

    synchronized void release() throws IOException {
        if (held != null) {
            held.close();
            held = null;
        }
    }
}
