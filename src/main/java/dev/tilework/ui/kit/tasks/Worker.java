package dev.tilework.ui.kit.tasks;

import dev.tilework.problem.Refusal;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoublePredicate;

/** Runs jobs off the JavaFX thread and hands their results back on it. A failure of any kind is an answer too. */
public final class Worker {
    private static final int PROGRESS_STEPS = 100;

    private final Executor thread;
    private final Executor ui;
    private final Consumer<Throwable> failures;

    public interface Job<T> {
        T run() throws Refusal;
    }

    /** The failures of jobs are passed on from the JavaFX thread. */
    public Worker(Executor thread, Executor ui, Consumer<Throwable> failures) {
        this.thread = thread;
        this.ui = ui;
        this.failures = failures;
    }

    public void run(Runnable chore) {
        run(
                () -> {
                    chore.run();
                    return true;
                },
                done -> {});
    }

    public <T> void run(Job<T> job, Consumer<T> then) {
        run(LatestRequest.Ticket.ALWAYS, job, then);
    }

    public <T> void run(LatestRequest.Ticket ticket, Job<T> job, Consumer<T> then) {
        run(ticket, job, then, () -> {});
    }

    /**
     * Runs a job unless its ticket is void by then, and gives its answer only if the ticket still stands.
     *
     * @param failed lets the caller stop waiting; the player is told the cause in any case
     */
    public <T> void run(LatestRequest.Ticket ticket, Job<T> job, Consumer<T> then, Runnable failed) {
        thread.execute(ticket.guard(() -> {
            try {
                T result = job.run();
                ui.execute(ticket.guard(() -> then.accept(result)));
            } catch (Refusal | RuntimeException | Error failure) {
                ui.execute(() -> {
                    ticket.guard(failed).run();
                    failures.accept(failure);
                });
            }
        }));
    }

    /** Returns what a long job tells its share done to. It answers whether the job is still wanted. */
    public DoublePredicate progress(LatestRequest.Ticket ticket, DoubleConsumer shown) {
        AtomicInteger lastStep = new AtomicInteger(-1);
        return share -> {
            int step = (int) (share * PROGRESS_STEPS);
            if (lastStep.getAndSet(step) != step) {
                ui.execute(ticket.guard(() -> shown.accept(share)));
            }
            return ticket.stands();
        };
    }
}
