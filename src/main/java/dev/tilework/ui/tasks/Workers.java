package dev.tilework.ui.tasks;

import dev.tilework.format.Refusal;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * The threads, clocks and chance that view models use, so that tests can supply their own.
 *
 * @param ui the JavaFX thread
 * @param timer runs a task on that thread later, without keeping frames going as an animation would
 */
public record Workers(
        Executor ui,
        Executor disk,
        Executor coach,
        Timer timer,
        LongSupplier millis,
        Supplier<Clock> clock,
        LongSupplier seeds) {

    public interface Timer {
        void after(long millis, Runnable task);
    }

    public interface Job<T> {
        T run() throws Refusal;
    }

    public static Workers real(Executor ui) {
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(daemon("tilework-timer"));
        return new Workers(
                ui,
                Executors.newSingleThreadExecutor(daemon("tilework-disk")),
                Executors.newSingleThreadExecutor(daemon("tilework-coach")),
                (millis, task) -> {
                    var unused = timer.schedule(() -> ui.execute(task), millis, TimeUnit.MILLISECONDS);
                },
                () -> System.nanoTime() / 1_000_000,
                Clock::systemDefaultZone,
                Workers::randomSeed);
    }

    /** Returns a seed of 10 or 11 digits: short enough to type, and never the length of a position code. */
    public static long randomSeed() {
        return ThreadLocalRandom.current().nextLong(1_000_000_000L, 100_000_000_000L);
    }

    private static ThreadFactory daemon(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    public Instant now() {
        return clock.get().instant();
    }

    public LocalDate today() {
        return LocalDate.now(clock.get());
    }

    public <T> void onCoach(Supplier<T> job, Consumer<T> then) {
        run(coach, job::get, then, refusal -> {});
    }

    public <T> void run(Executor executor, Job<T> job, Consumer<T> then, Consumer<Refusal> refused) {
        executor.execute(() -> {
            try {
                T result = job.run();
                ui.execute(() -> then.accept(result));
            } catch (Refusal refusal) {
                ui.execute(() -> refused.accept(refusal));
            }
        });
    }
}
