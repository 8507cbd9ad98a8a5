package dev.tilework.ui;

import dev.tilework.Games;
import dev.tilework.ui.kit.tasks.Timekeeper;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Clocks that move only when a test says so. */
public final class FakeTime implements Timekeeper {
    private final List<Map.Entry<Long, Runnable>> timers = new ArrayList<>();
    private long millis;
    private ZonedDateTime now = Games.NOON.atZone(ZoneOffset.UTC);

    @Override
    public long millis() {
        return millis;
    }

    @Override
    public ZonedDateTime now() {
        return now;
    }

    @Override
    public void after(long delay, Runnable task) {
        timers.add(Map.entry(millis + delay, task));
    }

    public void nextDay() {
        now = now.plusDays(1);
    }

    public void pass(long duration) {
        long end = millis + duration;
        while (!timers.isEmpty()
                && Collections.min(timers, Map.Entry.comparingByKey()).getKey() <= end) {
            Map.Entry<Long, Runnable> due = Collections.min(timers, Map.Entry.comparingByKey());
            timers.remove(due);
            millis = due.getKey();
            due.getValue().run();
        }
        millis = end;
    }

    public int timersWaiting() {
        return timers.size();
    }
}
