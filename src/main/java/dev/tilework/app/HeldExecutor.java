package dev.tilework.app;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;

/** Keeps tasks, in order, until the thread that they are meant for is ready for them. */
final class HeldExecutor implements Executor {
    private final Executor thread;
    private final List<Runnable> held = new ArrayList<>();
    private boolean released;

    HeldExecutor(Executor thread) {
        this.thread = thread;
    }

    @Override
    public synchronized void execute(Runnable task) {
        if (released) {
            thread.execute(task);
        } else {
            held.add(task);
        }
    }

    synchronized void release() {
        released = true;
        held.forEach(thread::execute);
        held.clear();
    }
}
