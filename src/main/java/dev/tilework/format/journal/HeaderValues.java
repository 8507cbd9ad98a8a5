package dev.tilework.format.journal;

import dev.tilework.history.Origin;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Locale;

/** A game's origin and date as text. Dates are held to the years 1 to 9999, with which every list and calendar copes. */
public final class HeaderValues {
    private static final LocalDate FIRST_DAY = LocalDate.of(1, 1, 1);
    private static final LocalDate LAST_DAY = LocalDate.of(9999, 12, 31);
    private static final long SECONDS_A_DAY = 86_400;

    private HeaderValues() {}

    public static String text(Origin origin) {
        return origin instanceof Origin.Daily daily
                ? (daily.firstAttempt() ? "daily " : "daily-again ") + daily.date()
                : ((Origin.Undated) origin).name().toLowerCase(Locale.ROOT);
    }

    public static Origin origin(String text) {
        String[] parts = text.split(" ", 2);
        return parts.length == 2 && (parts[0].equals("daily") || parts[0].equals("daily-again"))
                ? new Origin.Daily(checked(LocalDate.parse(parts[1])), parts[0].equals("daily"))
                : Origin.Undated.valueOf(text.toUpperCase(Locale.ROOT));
    }

    /** Returns the day in UTC, and throws {@link DateTimeException} if it is out of range. */
    public static LocalDate dayOf(Instant instant) {
        return checked(LocalDate.ofEpochDay(Math.floorDiv(instant.getEpochSecond(), SECONDS_A_DAY)));
    }

    static Instant started(String text) {
        Instant started = Instant.parse(text);
        dayOf(started);
        return started;
    }

    private static LocalDate checked(LocalDate day) {
        if (day.isBefore(FIRST_DAY) || day.isAfter(LAST_DAY)) {
            throw new DateTimeException(day.toString());
        }
        return day;
    }
}
