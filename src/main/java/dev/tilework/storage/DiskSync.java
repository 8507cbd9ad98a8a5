package dev.tilework.storage;

import dev.tilework.job.Daemons;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Makes what was written outlast a power cut. That can take long, and so has a thread of its own. */
final class DiskSync {
    private static final long DELAY_MILLIS = 2000;

    private final ScheduledThreadPoolExecutor thread = Daemons.single("tilework-sync");
    private final Set<Path> unforced = ConcurrentHashMap.newKeySet();
    private volatile boolean busy;

    void soon(Path file) {
        if (unforced.add(file)) {
            var unused = thread.schedule(() -> force(file), DELAY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Returns whether a file is being held open, which on Windows keeps it from being replaced. */
    boolean isBusy() {
        return busy;
    }

    void close() {
        thread.shutdown();
        unforced.forEach(this::force);
    }

    private void force(Path file) {
        unforced.remove(file);
        busy = true;
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        } catch (IOException e) {
            // The file was removed, or its file system cannot force. The system has the text all the same.
        } finally {
            busy = false;
        }
    }
}
