package dev.tilework.ui.kit.tasks;

import dev.tilework.job.Daemons;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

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
                Executors.newSingleThreadExecutor(Daemons.named("tilework-disk")),
                Executors.newSingleThreadExecutor(Daemons.named("tilework-hints")),
                Executors.newCachedThreadPool(Daemons.named("tilework-job")));
    }
}
