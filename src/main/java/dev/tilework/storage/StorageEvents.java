package dev.tilework.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Passes troubles on, holding back those that arise before there is a window to show them in. */
public final class StorageEvents {
    private final List<StorageEvent> waiting = new ArrayList<>();
    private Consumer<StorageEvent> listener = waiting::add;

    /** The listener is called on whichever thread met the trouble. */
    public synchronized void listen(Consumer<StorageEvent> newListener) {
        listener = newListener;
        waiting.forEach(newListener);
        waiting.clear();
    }

    synchronized void report(StorageEvent event) {
        listener.accept(event);
    }
}
