package dev.tilework.coach.network;

import dev.tilework.coach.board.PackedBoard;

/** Judges packed boards that have slid and await their new tile. It serves one search, on one thread. */
public interface Evaluator {
    PackedBoard moves();

    /** Returns what a board is worth, more than 0. */
    float value(long slid);

    /** Returns what a board is worth if that is known so well that no search need look past it, and otherwise NaN. */
    default float known(long slid) {
        return Float.NaN;
    }

    /** Returns what a move earns on its way, in the same unit. */
    float gain(long board, int way);
}
