package dev.tilework.ui.kit.tasks;

import java.util.concurrent.atomic.AtomicLong;

/** Of several requests only the latest is answered. Each holds a ticket, which the next one makes void. */
public final class LatestRequest {
    private final AtomicLong latest = new AtomicLong();

    /** A request's claim to an answer. Any thread may ask whether it still stands. */
    public interface Ticket {
        Ticket ALWAYS = () -> true;

        boolean stands();

        /** Returns a task that does nothing once this ticket is void. */
        default Runnable guard(Runnable task) {
            return () -> {
                if (stands()) {
                    task.run();
                }
            };
        }
    }

    public Ticket next() {
        long number = latest.incrementAndGet();
        return () -> latest.get() == number;
    }

    public void cancel() {
        latest.incrementAndGet();
    }
}
