package dev.tilework.storage;

import dev.tilework.job.Daemons;
import dev.tilework.problem.Code;
import dev.tilework.problem.FileFailure;
import dev.tilework.problem.Problem;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that writes. A file that cannot be written stays in the queue, without holding up the others, and is
 * tried again. The player is told only of a failure that lasts, since a virus scanner causes many that do not.
 */
final class DiskWriter {
    private static final long QUIET_RETRY_MILLIS = 200;
    private static final int QUIET_RETRIES = 10;
    private static final long RETRY_MILLIS = 1000;
    private static final long UNHURRIED_MILLIS = 5000;
    private static final int LAST_TRIES = 5;

    private final FolderLock lock;
    private final StorageEvents events;
    private final ErrorLog log;
    private final ScheduledThreadPoolExecutor thread = Daemons.single("tilework-writer");
    private final DiskSync sync = new DiskSync();
    private final List<Runnable> restorers = new CopyOnWriteArrayList<>();

    private final Object closing = new Object();

    private final Set<PendingFile> due = new LinkedHashSet<>();
    private final Set<PendingFile> unhurried = new LinkedHashSet<>();
    private final Set<PendingFile> failed = new LinkedHashSet<>();

    // These belong to the writing thread.
    private boolean retryScheduled;
    private int retries;
    private boolean warned;

    DiskWriter(FolderLock lock, StorageEvents events, ErrorLog log) {
        this.lock = lock;
        this.events = events;
        this.log = log;
    }

    synchronized void submit(PendingFile file) {
        if (!failed.contains(file) && due.add(file) && due.size() == 1) {
            thread.execute(() -> write(take(due)));
        }
    }

    /** For a file that changes with every move and can be worked out again: it is written within a few seconds. */
    synchronized void submitUnhurried(PendingFile file) {
        if (unhurried.add(file) && unhurried.size() == 1) {
            var unused = thread.schedule(
                    () -> take(unhurried).forEach(this::submit), UNHURRIED_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Has the file written again if the folder is found to have been deleted. */
    void restoreWithFolder(PendingFile file) {
        whenFolderIsRemade(() -> submit(file));
    }

    void whenFolderIsRemade(Runnable restorer) {
        restorers.add(restorer);
    }

    void log(Throwable failure) {
        Instant now = Instant.now();
        thread.execute(() -> log.add(now, failure));
    }

    void logIfUnexpected(Throwable failure) {
        if (!(failure instanceof IOException)) {
            log(failure);
        }
    }

    /** Waits until everything submitted so far has been tried, and returns whether all of it was written. */
    boolean flush() {
        CompletableFuture<Boolean> written = CompletableFuture.supplyAsync(this::writeEverything, thread);
        if (thread.isShutdown()) {
            return isCaughtUp();
        }
        return written.exceptionally(failure -> false)
                .completeOnTimeout(false, 30, TimeUnit.SECONDS)
                .join();
    }

    /** Flushes, giving a passing failure the time to pass. */
    boolean flushPatiently() {
        boolean written = flush();
        for (int tries = 1; !written && tries < LAST_TRIES && hasFailures(); tries++) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(QUIET_RETRY_MILLIS / 2));
            written = flush();
        }
        return written;
    }

    void close() {
        synchronized (closing) {
            if (!thread.isShutdown()) {
                flushPatiently();
                thread.shutdown();
                awaitLastWrite();
                sync.close();
            }
        }
    }

    /** Autoplay may have added a move since the flush, and nothing must be written once the lock is let go. */
    private void awaitLastWrite() {
        try {
            thread.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean writeEverything() {
        take(unhurried).forEach(this::submit);
        List<PendingFile> files = take(failed);
        files.addAll(take(due));
        write(files);
        return !hasFailures();
    }

    private synchronized boolean hasFailures() {
        return !failed.isEmpty();
    }

    private synchronized boolean isCaughtUp() {
        return failed.isEmpty() && due.isEmpty() && unhurried.isEmpty();
    }

    private synchronized List<PendingFile> take(Set<PendingFile> files) {
        List<PendingFile> taken = new ArrayList<>(files);
        files.clear();
        return taken;
    }

    private void retry() {
        retryScheduled = false;
        retries += sync.isBusy() ? 0 : 1;
        write(take(failed));
    }

    private void write(List<PendingFile> files) {
        Throwable failure = null;
        Deque<PendingFile> left = new ArrayDeque<>(files);
        while (!left.isEmpty()) {
            PendingFile file = left.remove();
            try {
                holdFolder(left);
                file.write();
                sync.soon(file.path());
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                failure = e;
                synchronized (this) {
                    failed.add(file);
                }
            }
        }
        if (hasFailures() && !retryScheduled) {
            retryScheduled = true;
            var unused =
                    thread.schedule(this::retry, warned ? RETRY_MILLIS : QUIET_RETRY_MILLIS, TimeUnit.MILLISECONDS);
        }
        tell(failure);
    }

    /** Takes the lock again if its file was deleted, and then adds to the work whatever went with it. */
    private void holdFolder(Deque<PendingFile> work) throws IOException {
        if (lock.isHeld()) {
            return;
        }
        if (!lock.acquire()) {
            throw new FileFailure(Code.FOLDER_TAKEN);
        }
        restorers.forEach(Runnable::run);
        work.addAll(take(due));
    }

    private void tell(@Nullable Throwable failure) {
        if (!hasFailures()) {
            retries = 0;
            if (warned) {
                warned = false;
                events.report(new StorageEvent.SavingAgain());
            }
        } else if (failure != null && !warned && (retries >= QUIET_RETRIES || !mayPass(failure))) {
            warned = true;
            logIfUnexpected(failure);
            events.report(new StorageEvent.CannotSave(Problem.reason(failure)));
        }
    }

    /** Windows reports a file that something else has open in one of these two ways. */
    private static boolean mayPass(Throwable failure) {
        return failure instanceof AccessDeniedException || failure.getClass() == FileSystemException.class;
    }
}
