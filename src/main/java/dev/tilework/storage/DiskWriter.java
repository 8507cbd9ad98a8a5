package dev.tilework.storage;

import dev.tilework.problem.Code;
import dev.tilework.problem.FileFailure;
import dev.tilework.problem.Problem;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The one thread that writes. A file that cannot be written stays in the queue, and is tried again every second. */
final class DiskWriter {
    private static final long RETRY_MILLIS = 1000;
    private static final long FORCE_MILLIS = 2000;

    private final FolderLock lock;
    private final StorageEvents events;
    private final ErrorLog log;
    private final ScheduledThreadPoolExecutor thread = daemon("tilework-writer");

    /** Forcing can take long on a busy disk, and must never hold up the next move's line. */
    private final ScheduledThreadPoolExecutor forcer = daemon("tilework-sync");

    private final Set<PendingFile> pending = new LinkedHashSet<>();
    private final Set<Path> unforced = ConcurrentHashMap.newKeySet();
    private boolean passScheduled;
    private volatile boolean failing;

    DiskWriter(FolderLock lock, StorageEvents events, ErrorLog log) {
        this.log = log;
        this.lock = lock;
        this.events = events;
    }

    private static ScheduledThreadPoolExecutor daemon(String name) {
        ScheduledThreadPoolExecutor executor = new ScheduledThreadPoolExecutor(
                1,
                task -> {
                    Thread worker = new Thread(task, name);
                    worker.setDaemon(true);
                    return worker;
                },
                new ThreadPoolExecutor.DiscardPolicy());
        executor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        return executor;
    }

    synchronized void submit(PendingFile file) {
        pending.add(file);
        schedule(0);
    }

    void log(Throwable failure) {
        Instant now = Instant.now();
        thread.execute(() -> log.add(now, failure));
    }

    /** Waits until everything submitted so far has been tried, and returns whether all of it was written. */
    boolean flush() {
        if (!thread.isShutdown()) {
            CompletableFuture.runAsync(this::writePending, thread)
                    .completeOnTimeout(null, 30, TimeUnit.SECONDS)
                    .join();
        }
        return !failing;
    }

    void close() {
        flush();
        thread.shutdown();
        forcer.shutdown();
        unforced.forEach(this::force);
    }

    private synchronized void schedule(long delayMillis) {
        if (!passScheduled) {
            passScheduled = true;
            var unused = thread.schedule(this::scheduledPass, delayMillis, TimeUnit.MILLISECONDS);
        }
    }

    private void scheduledPass() {
        synchronized (this) {
            passScheduled = false;
        }
        writePending();
    }

    private void writePending() {
        List<PendingFile> batch;
        synchronized (this) {
            batch = List.copyOf(pending);
            pending.clear();
        }
        if (batch.isEmpty()) {
            return;
        }
        List<PendingFile> unwritten = new ArrayList<>();
        Problem reason = null;
        for (PendingFile file : batch) {
            try {
                write(file);
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                if (!(e instanceof IOException) && !failing) {
                    log.add(Instant.now(), e);
                }
                unwritten.add(file);
                reason = Problem.reason(e);
            }
        }
        if (reason != null) {
            retry(unwritten);
        }
        if (failing != (reason != null)) {
            failing = reason != null;
            events.report(reason == null ? new StorageEvent.SavingAgain() : new StorageEvent.CannotSave(reason));
        }
    }

    private synchronized void retry(List<PendingFile> files) {
        pending.addAll(files);
        schedule(RETRY_MILLIS);
    }

    private void write(PendingFile file) throws IOException {
        if (!lock.acquire()) {
            throw new FileFailure(Code.FOLDER_TAKEN);
        }
        file.write();
        if (unforced.add(file.path())) {
            var unused = forcer.schedule(() -> force(file.path()), FORCE_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Asks the disk to make what was written outlast a power cut. */
    private void force(Path file) {
        unforced.remove(file);
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        } catch (IOException e) {
            // The file was removed, or its file system cannot force. The text has been handed to the system all the
            // same.
        }
    }
}
