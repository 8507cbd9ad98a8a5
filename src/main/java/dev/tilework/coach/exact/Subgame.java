package dev.tilework.coach.exact;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.grid.Size;

/** A game that is small enough to solve. Equal subgames share their tables. */
sealed interface Subgame permits Endgame, SmallBoard {
    /** What {@link #next} returns for a move that is not legal, or is left out. */
    long NO_MOVE = 0;

    /** What {@link #next} returns for a move that ends the subgame. No board that has just slid is this full. */
    long END = -1;

    /** Returns a name, fit for a file, that no other subgame has. */
    String name();

    Size size();

    boolean chainsMerges();

    double chanceOfFour();

    /** Returns the board of just the tiles that never move. */
    long walls();

    /** Returns a bit for each exponent that the other cells can hold, bit 0 standing for an empty cell. */
    int exponents();

    /** Returns the slid board that stands for this move in a table, or {@link #NO_MOVE} or {@link #END}. */
    long next(PackedBoard moves, long board, int way);

    /** Returns what a move earns by itself, given what {@link #next} returned for it. */
    float gain(PackedBoard moves, long board, int way, long next);

    /** Returns what is earned when the new tile is a 4. */
    float gainOfFour();

    /** Returns the sum up to which all boards are starting boards of the subgame's main table. */
    int openingSum();

    /** Returns a sum that no play from a board of this sum lives to pass. */
    int lastSum(int firstSum);

    /** Returns about what a solve takes for each board that could be in the layer of this sum. */
    Cost costPerRank(int sum);

    /** Returns the lowest bit of each cell that is not a wall. */
    default long freeCells() {
        return PackedBoard.cellsOf(size()) & ~walls();
    }
}
