package dev.tilework.ui;

import dev.tilework.ui.kit.tasks.Threads;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.application.Platform;

/** The game's real threads, which can say when none of them has anything left to do. */
final class CountedThreads {
    private final AtomicInteger jobs = new AtomicInteger();

    Threads threads() {
        Threads real = Threads.behind(Platform::runLater);
        return new Threads(counted(real.ui()), counted(real.disk()), counted(real.hints()), counted(real.longJobs()));
    }

    boolean areIdle() {
        return jobs.get() == 0;
    }

    private Executor counted(Executor thread) {
        return job -> {
            jobs.incrementAndGet();
            thread.execute(() -> {
                try {
                    job.run();
                } finally {
                    jobs.decrementAndGet();
                }
            });
        };
    }
}
