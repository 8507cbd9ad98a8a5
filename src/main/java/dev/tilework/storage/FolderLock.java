package dev.tilework.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** One writer for each data folder. The system drops the lock with the process, so a crash leaves none behind. */
final class FolderLock {
    private final DataFolder folder;
    private @Nullable FileChannel held;
    private FileStamp locked = FileStamp.ABSENT;

    FolderLock(DataFolder folder) {
        this.folder = folder;
    }

    /** Returns whether the lock is held on the file that is there now, and not on one that was deleted since. */
    synchronized boolean isHeld() {
        return held != null && FileStamp.of(folder.lock()).matches(locked);
    }

    /** Returns false if another copy holds the folder. */
    synchronized boolean acquire() throws IOException {
        release();
        Disk.makeFolder(folder.root());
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
        locked = FileStamp.of(folder.lock());
        return held != null;
    }

    synchronized void release() throws IOException {
        if (held != null) {
            held.close();
            held = null;
        }
    }
}
