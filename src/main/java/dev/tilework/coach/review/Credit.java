package dev.tilework.coach.review;

import dev.tilework.coach.advice.Grade;

/** What one move adds to an accuracy. No move counts for less than nothing, so one slip cannot sink a game. */
final class Credit {
    private static final double FULL = 100;

    /** The share lost at which a move earns half. */
    private static final double HALF_AT = 0.01;

    private Credit() {}

    static double of(double shareLost) {
        return Grade.of(shareLost) == Grade.BEST ? FULL : FULL * HALF_AT / (HALF_AT + shareLost);
    }
}
