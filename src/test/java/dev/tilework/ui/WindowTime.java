package dev.tilework.ui;

import dev.tilework.ui.kit.tasks.SystemTime;
import dev.tilework.ui.kit.tasks.Timekeeper;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javafx.application.Platform;

/**
 * The real time, with timers that end with a test's window. A timer left waiting would fire during a later test, and
 * until then keep the whole closed game in the heap, the coach's weights included.
 */
final class WindowTime implements Timekeeper {
    private final Timekeeper system = new SystemTime(Platform::runLater);
    private final Map<Object, Runnable> waiting = new ConcurrentHashMap<>();
    private boolean ended;

    @Override
    public long millis() {
        return system.millis();
    }

    @Override
    public ZonedDateTime now() {
        return system.now();
    }

    @Override
    public synchronized void after(long millis, Runnable task) {
        if (!ended) {
            Object key = new Object();
            waiting.put(key, task);
            system.after(millis, () -> Optional.ofNullable(waiting.remove(key)).ifPresent(Runnable::run));
        }
    }

    synchronized void end() {
        ended = true;
        waiting.clear();
    }
}
