package dev.tilework.ui.text;

import dev.tilework.grid.Size;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.StringJoiner;

/** Numbers and times as both languages write them. Java's locale data would add to the start-up time. */
public final class Figures {
    private Figures() {}

    public static String grouped(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** Keeps three significant digits, for a figure that is an estimate. */
    public static String rough(double number) {
        long unit = (long) Math.pow(10, Math.max(0, Math.floor(Math.log10(Math.max(1, number))) - 2));
        return grouped(Math.round(number / unit) * unit);
    }

    public static String tenths(double number) {
        long tenths = Math.round(number * 10);
        return tenths / 10 + "." + tenths % 10;
    }

    public static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    public static String clock(long millis) {
        long seconds = millis / 1000;
        String rest = ":" + twoDigits(seconds % 60);
        return seconds < 3600 ? seconds / 60 + rest : seconds / 3600 + ":" + twoDigits(seconds / 60 % 60) + rest;
    }

    public static String dateAndTime(Instant instant, ZoneId zone) {
        ZonedDateTime local = instant.atZone(zone);
        return local.toLocalDate() + " " + twoDigits(local.getHour()) + ":" + twoDigits(local.getMinute());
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
