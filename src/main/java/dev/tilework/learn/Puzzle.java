package dev.tilework.learn;

import dev.tilework.coach.review.Verdict;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A position in which the player once made a clear mistake.
 *
 * @param id the game and the move that it comes from
 * @param answers the best move, and any that is as good
 * @param tried the last day on which it was answered, rightly or not
 * @param solved the day on which it was first solved
 */
public record Puzzle(
        String id,
        Setup setup,
        Direction played,
        Direction best,
        Set<Direction> answers,
        Optional<LocalDate> tried,
        Optional<LocalDate> solved) {
    /** With fewer legal moves, the answer would be a coin toss. */
    static final int FEWEST_MOVES = 3;

    private static final int FIELDS = 6;

    public Puzzle {
        Game game = setup.start(0);
        if (!answers.contains(best)
                || answers.contains(played)
                || game.play(played).isEmpty()
                || answers.stream().anyMatch(answer -> game.play(answer).isEmpty())) {
            throw new IllegalArgumentException("The moves of puzzle " + id + " do not fit its board.");
        }
    }

    static Puzzle of(String id, Game before, Verdict verdict) {
        Set<Direction> answers = Arrays.stream(Direction.values())
                .filter(move -> move == verdict.best()
                        || verdict.advice()
                                .grade(move)
                                .filter(grade -> !grade.isError())
                                .isPresent())
                .collect(Collectors.toUnmodifiableSet());
        return new Puzzle(
                id, Setup.of(before), verdict.played(), verdict.best(), answers, Optional.empty(), Optional.empty());
    }

    /** Only a day's first answer counts. */
    public Puzzle answered(boolean rightly, LocalDate today) {
        if (wasTriedOn(today)) {
            return this;
        }
        Optional<LocalDate> firstSolved = rightly && solved.isEmpty() ? Optional.of(today) : solved;
        return new Puzzle(id, setup, played, best, answers, Optional.of(today), firstSolved);
    }

    /** Returns whether a right answer today would be the second day's. */
    public boolean retiresIfSolvedOn(LocalDate today) {
        return !wasTriedOn(today) && solved.filter(day -> !day.equals(today)).isPresent();
    }

    static List<Direction> legalMoves(Board board) {
        return Arrays.stream(Direction.values())
                .filter(move -> board.move(move).moved())
                .toList();
    }

    boolean wasTriedOn(LocalDate day) {
        return tried.equals(Optional.of(day));
    }

    static Puzzle parse(String id, String text) {
        Fields fields = Fields.of(text, ";", FIELDS);
        return new Puzzle(
                id,
                Setup.parse(fields.text(0)),
                fields.direction(1),
                fields.direction(2),
                fields.directions(3),
                fields.date(4),
                fields.date(5));
    }

    String text() {
        return String.join(
                "; ",
                setup.text(),
                Fields.write(Set.of(played)),
                Fields.write(Set.of(best)),
                Fields.write(answers),
                Fields.write(tried),
                Fields.write(solved));
    }
}
