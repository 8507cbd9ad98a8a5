package dev.tilework.ui.kit.text;

import dev.tilework.grid.Size;
import java.time.ZonedDateTime;
import java.util.StringJoiner;

/** Times and sizes, which are written alike in every language. */
public final class Figures {
    private Figures() {}

    public static String clock(long millis) {
        long seconds = millis / 1000;
        String rest = ":" + twoDigits(seconds % 60);
        return seconds < 3600 ? seconds / 60 + rest : seconds / 3600 + ":" + twoDigits(seconds / 60 % 60) + rest;
    }

    /** Gives a time to the tenth of a second. */
    public static String stopwatch(long millis, Messages messages) {
        long tenths = millis % 1000 / 100;
        return clock(millis) + messages.decimal(tenths / 10.0, 1).substring(1);
    }

    public static String timeOfDay(ZonedDateTime time) {
        return twoDigits(time.getHour()) + ":" + twoDigits(time.getMinute());
    }

    public static String size(Size size) {
        return size.rows() + "×" + size.columns();
    }

    /** Joins the parts that are not empty with a middle dot. */
    public static String joined(String... parts) {
        StringJoiner joiner = new StringJoiner(" · ");
        for (String part : parts) {
            if (!part.isEmpty()) {
                joiner.add(part);
            }
        }
        return joiner.toString();
    }

    private static String twoDigits(long number) {
        return (number < 10 ? "0" : "") + number;
    }
}
