package dev.tilework.history;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** The days of the daily game. */
public final class DailyCalendar {
    private static final LocalDate FIRST_DAY = LocalDate.of(2026, 1, 1);

    private DailyCalendar() {}

    public static long number(LocalDate date) {
        return ChronoUnit.DAYS.between(FIRST_DAY, date) + 1;
    }

    public static int longestStreak(Bests bests, LocalDate today) {
        int longest = bests.streak(today);
        int run = 0;
        for (LocalDate day = FIRST_DAY; !day.isAfter(today); day = day.plusDays(1)) {
            run = bests.completedDaily(day) ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }

    /** Returns the attempt that counts on each day that has one. */
    public static Map<LocalDate, Summary.Tiles> firstAttempts(Collection<Summary> games) {
        Map<LocalDate, Summary.Tiles> byDay = new HashMap<>();
        for (Summary game : games) {
            if (game instanceof Summary.Tiles tiles
                    && tiles.origin() instanceof Origin.Daily daily
                    && daily.firstAttempt()) {
                byDay.merge(daily.date(), tiles, (one, other) -> one.moves() >= other.moves() ? one : other);
            }
        }
        return byDay;
    }
}
