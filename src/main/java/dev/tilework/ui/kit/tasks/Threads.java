package dev.tilework.ui.kit.tasks;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

/**
 * The threads behind the window.
 *
 * @param ui the JavaFX thread
 * @param disk reads the data folder, one job at a time and in order
 * @param hints thinks for a few milliseconds at a time
 * @param longJobs gives each review, solve or import a thread of its own, so that nothing waits for one
 */
public record Threads(Executor ui, Executor disk, Executor hints, Executor longJobs) {
    public static Threads behind(Executor ui) {
        return new Threads(
                ui,
                Executors.newSingleThreadExecutor(daemons("tilework-disk")),
                Executors.newSingleThreadExecutor(daemons("tilework-hints")),
                Executors.newCachedThreadPool(daemons("tilework-job")));
    }

    static ThreadFactory daemons(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
