package dev.tilework.coach.level.model;

/** Judges a board that has just slid by how many more moves some player will make on it. It serves one thread. */
@FunctionalInterface
public interface Lifespan {
    /** Returns the logarithm of the moves expected, given the sum of the tiles. */
    double logMoves(long slid, int sum);
}
