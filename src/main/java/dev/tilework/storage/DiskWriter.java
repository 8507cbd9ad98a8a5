package dev.tilework.storage;

import dev.tilework.format.input.Phrase;
import dev.tilework.format.input.Refusal;
import java.io.IOException;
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
    private final ScheduledThreadPoolExecutor thread = daemon("tilework-writer");

    /** Forcing can take long on a busy disk, and must never hold up the next move's line. */
    private final ScheduledThreadPoolExecutor forcer = daemon("tilework-sync");

    private final Set<TextFile> pending = new LinkedHashSet<>();
    private final Set<TextFile> unforced = ConcurrentHashMap.newKeySet();
    private boolean passScheduled;
    private volatile boolean failing;

    DiskWriter(FolderLock lock, StorageEvents events) {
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

    synchronized void submit(TextFile file) {
        pending.add(file);
        schedule(0);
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
        List<TextFile> batch;
        synchronized (this) {
            batch = List.copyOf(pending);
            pending.clear();
        }
        if (batch.isEmpty()) {
            return;
        }
        List<TextFile> unwritten = new ArrayList<>();
        Phrase reason = null;
        for (TextFile file : batch) {
            try {
                write(file);
            } catch (IOException e) {
                unwritten.add(file);
                reason = Refusal.reason(e);
            }
        }
        if (failing != (reason != null)) {
            failing = reason != null;
            events.report(reason == null ? new StorageEvent.SavingAgain() : new StorageEvent.CannotSave(reason));
        }
        if (failing) {
            retry(unwritten);
        }
    }

    private synchronized void retry(List<TextFile> files) {
        pending.addAll(files);
        schedule(RETRY_MILLIS);
    }

    private void write(TextFile file) throws IOException {
        if (!lock.acquire()) {
            throw new IOException("another copy of the game has taken the data folder");
        }
        file.write();
        if (unforced.add(file)) {
            var unused = forcer.schedule(() -> force(file), FORCE_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void force(TextFile file) {
        unforced.remove(file);
        try {
            file.force();
        } catch (IOException e) {
            // Some file systems cannot force. The text has been handed to the system all the same.
        }
    }
}
