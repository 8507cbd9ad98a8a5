package dev.tilework.learn;

import java.util.Locale;

/**
 * Finished attempts, added up.
 *
 * @param achieved the successes, or the points
 * @param expected the same for the coach's figures, from the same starts
 */
public record Tally(int attempts, double achieved, double expected) {
    public static final Tally NONE = new Tally(0, 0, 0);

    private static final int MOST_ATTEMPTS = 1_000_000_000;

    public Tally {
        if (attempts < 0 || achieved < 0 || expected < 0 || !Double.isFinite(achieved + expected)) {
            throw new IllegalArgumentException("A tally's figures are finite, and not negative.");
        }
    }

    public Tally plus(Tally more) {
        return new Tally(attempts + more.attempts, achieved + more.achieved, expected + more.expected);
    }

    static Tally parse(String text) {
        Fields fields = Fields.of(text, ";", 3);
        int attempts = Integer.parseInt(fields.text(0));
        if (attempts > MOST_ATTEMPTS) {
            throw new IllegalArgumentException("Nobody has made " + attempts + " attempts.");
        }
        return new Tally(attempts, Long.parseLong(fields.text(1)), Double.parseDouble(fields.text(2)));
    }

    String text() {
        return String.format(Locale.ROOT, "%d; %.0f; %.6f", attempts, achieved, expected);
    }
}
