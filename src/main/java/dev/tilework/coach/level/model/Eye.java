package dev.tilework.coach.level.model;

import java.util.Locale;

/** The three networks, each of which has learned how long boards last for one kind of player. */
public enum Eye {
    CASUAL,
    KEEN,

    /** It also is the trained eye of the stronger model players. */
    MASTER;

    private static final double FIRST_KEEN_SCORE = 12_000;
    private static final double FIRST_MASTER_SCORE = 35_000;

    /** Returns the one whose player is most like a player of this mean score. */
    public static Eye nearest(double score) {
        if (score < FIRST_KEEN_SCORE) {
            return CASUAL;
        }
        return score < FIRST_MASTER_SCORE ? KEEN : MASTER;
    }

    String fileName() {
        return "level-" + name().toLowerCase(Locale.ROOT) + ".bin";
    }
}
