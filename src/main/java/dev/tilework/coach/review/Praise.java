package dev.tilework.coach.review;

import dev.tilework.twenty48.History;
import java.util.Optional;
import java.util.function.IntPredicate;

/** One true thing that was done well in a reviewed game. Moves are counted from 0. */
public sealed interface Praise {
    /** None of the {@code moves} graded choices, of which there were at least 30, was a mistake or a blunder. */
    record NoMistakes(int moves) implements Praise {}

    /** At {@code move} the player found the best move, where each of the others, two or more, was a blunder. */
    record FoundOnlyMove(int move) implements Praise {}

    /**
     * The largest tile stood in a corner after this share of the moves, at least 0.8, counting from the first 64.
     *
     * @param tile the largest tile at the end
     */
    record KeptCorner(long tile, double share) implements Praise {}

    /** From {@code firstMove} on, {@code length} choices in a row, at least 5, were graded best. */
    record BestRun(int firstMove, int length) implements Praise {}

    /** The game's moves made this tile, which is larger than any it started with. */
    record MadeTile(long tile) implements Praise {}

    /** Returns the most telling praise that the player's own moves have earned. */
    static Optional<Praise> find(History history, Review review, IntPredicate ownMoves) {
        return new PraiseFinder(history, review, ownMoves).find();
    }
}
