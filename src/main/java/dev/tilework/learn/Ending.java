package dev.tilework.learn;

/** How an attempt at an aim came out. */
public enum Ending {
    MADE,
    MISPLACED,
    FORMATION_BROKEN,
    FORMATION_MUST_BREAK,
    NO_MOVES
}
