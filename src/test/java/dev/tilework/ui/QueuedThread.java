package dev.tilework.ui;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;

/** A thread that does its jobs only when a test lets it, as a busy one would. */
public final class QueuedThread implements Executor {
    private final Queue<Runnable> jobs = new ConcurrentLinkedQueue<>();

    @Override
    public void execute(Runnable job) {
        jobs.add(job);
    }

    /** Returns whether there was anything to do. */
    public boolean work() {
        boolean busy = !jobs.isEmpty();
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
        return busy;
    }
}
