package dev.tilework.coach.review;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Grade;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The verdicts on a game's moves, which are counted from 0. */
public final class Review {
    private final VerdictTable verdicts;
    private final @Nullable Grade[] grades;
    private final BitSet forced = new BitSet();
    private final BitSet testing = new BitSet();
    private final long lastGoal;
    private final double mostPoints;

    Review(VerdictTable verdicts) {
        this.verdicts = verdicts;
        long goal = 0;
        double points = 0;
        grades = new Grade[verdicts.moves()];
        for (int move = 0; move < grades.length; move++) {
            Verdict verdict = verdicts.verdict(move);
            goal = verdict.ownGoal().orElse(goal);
            points = verdict.advice().unit() == Advice.Unit.POINTS
                    ? Math.max(points, verdict.advice().moves().get(0).value())
                    : points;
            grades[move] = verdict.grade().orElse(null);
            forced.set(move, verdict.forced());
            testing.set(move, verdict.testing());
        }
        lastGoal = goal;
        mostPoints = points;
    }

    /** Reads what {@link #write} wrote. The result is empty if that is unreadable, damaged, or from another version. */
    public static Optional<Review> read(InputStream in) {
        return ReviewFile.read(in).map(Review::new);
    }

    /** Writes the review, and leaves the stream open. */
    public void write(OutputStream out) throws IOException {
        ReviewFile.write(verdicts, out);
    }

    public int moves() {
        return grades.length;
    }

    public Verdict verdict(int move) {
        return verdicts.verdict(move);
    }

    /** Returns the same as the verdict's grade, but quickly enough to ask of every move. */
    public Optional<Grade> grade(int move) {
        return Optional.ofNullable(grades[move]);
    }

    public long count(Grade grade) {
        return Arrays.stream(grades).filter(grade::equals).count();
    }

    /** Returns the inaccuracies, mistakes and blunders, in the order of play. */
    public IntStream errors() {
        return IntStream.range(0, moves())
                .filter(move -> grade(move).filter(Grade::isError).isPresent());
    }

    /** Returns the moves at which there was an error to be made, in the order of play. */
    public IntStream testingMoves() {
        return testing.stream();
    }

    /** Returns how well the game stood after the move, from 0 to 1: a chance, or a share of what perfect play gets. */
    public double graphLevel(int move) {
        return verdicts.level(move);
    }

    /** Returns the accuracy of the whole game, from 0 to 100, or nothing if no move with a choice has a grade. */
    public OptionalDouble accuracy() {
        return accuracy(move -> true);
    }

    /**
     * Returns the mean mark of the testing moves among these, or of all the choices if none was testing. Most moves
     * cannot go wrong, and counting them would put random play close to perfect.
     */
    public OptionalDouble accuracy(IntPredicate moves) {
        OptionalDouble tested = meanMark(testingMoves().filter(moves));
        return tested.isPresent()
                ? tested
                : meanMark(IntStream.range(0, moves()).filter(this::isChoice).filter(moves));
    }

    private OptionalDouble meanMark(IntStream moves) {
        return moves.flatMap(move -> marks(grade(move).orElse(Grade.BEST))).average();
    }

    /** A mistake counts as two moves, and a blunder as three. */
    private static IntStream marks(Grade grade) {
        return switch (grade) {
            case BEST -> IntStream.of(100);
            case GOOD -> IntStream.of(90);
            case INACCURACY -> IntStream.of(25);
            case MISTAKE -> IntStream.of(0, 0);
            case BLUNDER -> IntStream.of(0, 0, 0);
        };
    }

    /** Returns the moves that decided the game: at most five, one for each episode, in the order of play. */
    public List<Integer> turningPoints() {
        return turningPoints(move -> true);
    }

    /** Returns the turning points among these moves. */
    public List<Integer> turningPoints(IntPredicate moves) {
        return new TurningPoints(this, moves)
                .weightiestFirst().stream().sorted().toList();
    }

    /** Returns the tile that a level's last chances were of, or 0 under best play. */
    long lastGoal() {
        return lastGoal;
    }

    /** Returns the most points that were ever still to come on a small board. */
    double mostPoints() {
        return mostPoints;
    }

    /** Returns whether the player had a choice at this move, and the coach a grade for it. */
    boolean isChoice(int move) {
        return grades[move] != null && !forced.get(move);
    }
}
