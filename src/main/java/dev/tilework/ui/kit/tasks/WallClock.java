package dev.tilework.ui.kit.tasks;

import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The date and the time to the minute, for a page that shows them. It runs only while that page does. */
public final class WallClock {
    /** Timers stand still while the machine sleeps, so one that was set for midnight could be hours late. */
    private static final long LOOK_MILLIS = 5000;

    private final Timekeeper time;
    private final ReadOnlyObjectWrapper<ZonedDateTime> minute = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<LocalDate> today = new ReadOnlyObjectWrapper<>();
    private final LatestRequest running = new LatestRequest();

    public WallClock(Timekeeper time) {
        this.time = time;
        look();
    }

    public ObservableValue<ZonedDateTime> minute() {
        return minute.getReadOnlyProperty();
    }

    public ObservableValue<LocalDate> today() {
        return today.getReadOnlyProperty();
    }

    public void start() {
        look();
        time.after(
                LOOK_MILLIS - time.instant().toEpochMilli() % LOOK_MILLIS,
                running.next().guard(this::start));
    }

    public void stop() {
        running.cancel();
    }

    private void look() {
        ZonedDateTime now = time.now();
        today.set(now.toLocalDate());
        minute.set(now.truncatedTo(ChronoUnit.MINUTES));
    }
}
