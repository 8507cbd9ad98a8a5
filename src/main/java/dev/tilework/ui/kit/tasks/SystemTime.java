package dev.tilework.ui.kit.tasks;

import dev.tilework.job.Daemons;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** The machine's own clocks. */
public final class SystemTime implements Timekeeper {
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("tilework-timer"));
    private final Executor ui;

    public SystemTime(Executor ui) {
        this.ui = ui;
    }

    @Override
    public long millis() {
        return System.nanoTime() / 1_000_000;
    }

    @Override
    public ZonedDateTime now() {
        return ZonedDateTime.now(ZoneId.systemDefault());
    }

    @Override
    public void after(long millis, Runnable task) {
        var unused = timer.schedule(() -> ui.execute(task), millis, TimeUnit.MILLISECONDS);
    }
}
