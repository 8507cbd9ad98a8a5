package dev.tilework.coach.advice;

/** What the coach knows of a move. Each kind says how sure it is, so that an estimate is never taken for a proof. */
public sealed interface Outlook {
    /** The points that perfect play is expected to score from here, this move's included. */
    record ExactPoints(double points) implements Outlook {}

    /**
     * The chance that the best play makes a new goal tile beside the old one, while the tiles of that size and more stay
     * where they are.
     *
     * @param completes the tile that folding the chain then makes
     */
    record ExactChance(double chance, long goal, long completes) implements Outlook {}

    /** About the chance of making this tile, if the coach plays on at a millisecond a move. */
    record EstimatedChance(double chance, long tile) implements Outlook {}

    /** About the chance of making this tile, if a player of the level that was asked for plays on. */
    record OwnChance(double chance, long tile) implements Outlook {}

    /** The coach knows no more than where the move stands among the others. */
    record Unsure() implements Outlook {}

    /** The game ends within ten moves, whatever is played and whatever tiles come. */
    record LosesByForce() implements Outlook {}

    /** The move makes the goal tile of a race, and so ends it. */
    record WinsRace() implements Outlook {}
}
