package dev.tilework.ui.kit.tasks;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;

/** The time, as view models see it, so that tests can supply their own. */
public interface Timekeeper {
    /** Returns a count that only ever grows, for measuring gaps. */
    long millis();

    ZonedDateTime now();

    /** Runs a task on the JavaFX thread later, without keeping frames going as an animation would. */
    void after(long millis, Runnable task);

    default LocalDate today() {
        return now().toLocalDate();
    }

    default Instant instant() {
        return now().toInstant();
    }
}
