package dev.tilework.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.review.Review;
import dev.tilework.coach.review.Slip;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzlesTest extends WithNotebooks {
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 14);

    /** Its game has a mistake that makes a puzzle. */
    private static final long SEED = 4;

    private final Coach coach = Coach.withoutCache();
    private Puzzles puzzles;

    @BeforeEach
    void openPuzzles() {
        puzzles = new Puzzles(store);
    }

    @Test
    void keepsOnlyClearMistakesWithTheMovesThatAreGood() {
        History game = randomGame(SEED);
        Review review = review(game);
        puzzles.collect("game", turningPoints(game));

        assertThat(puzzles.due(TODAY)).isNotEmpty().allSatisfy(puzzle -> {
            int move = Integer.parseInt(puzzle.id().substring("game/".length())) - 1;
            Advice advice = review.verdict(move).advice();
            assertThat(puzzle.setup()).isEqualTo(Setup.of(game.seek(move).current()));
            assertThat(advice.grade(puzzle.played()).orElseThrow()).isIn(Grade.MISTAKE, Grade.BLUNDER);
            assertThat(puzzle.answers())
                    .noneMatch(answer -> advice.grade(answer).orElseThrow().isError());
        });
    }

    @Test
    void collectingAgainNeitherRepeatsNorRevivesAPuzzle() {
        collect("game", SEED);
        List<Puzzle> first = puzzles.due(TODAY);
        collect("copy", SEED);
        assertThat(puzzles.due(TODAY)).isEqualTo(first);

        answerAll(true, TODAY);
        answerAll(true, TODAY.plusDays(1));
        collect("game", SEED);
        assertThat(puzzles.unsolved()).isZero();
    }

    @Test
    void aPuzzleComesBackUntilItIsSolvedOnTwoDifferentDays() {
        collect("game", SEED);
        int count = puzzles.due(TODAY).size();

        answerAll(true, TODAY);
        assertThat(puzzles.due(TODAY).size()).isZero();
        answerAll(false, TODAY.plusDays(1));
        reopen();
        openPuzzles();
        assertThat(puzzles.due(TODAY.plusDays(2)).size()).isPositive().isEqualTo(count);
        answerAll(true, TODAY.plusDays(2));
        assertThat(puzzles.due(TODAY.plusDays(3)).size()).isZero();
    }

    @Test
    void aDayHasFiveAtTheMost() {
        IntStream.rangeClosed(1, 16).forEach(seed -> collect("game" + seed, seed));
        assertThat(puzzles.unsolved()).isGreaterThan(5);
        List<Puzzle> first = puzzles.due(TODAY);
        assertThat(first).hasSize(5);

        answerAll(true, TODAY);
        assertThat(puzzles.due(TODAY).size()).isZero();
        assertThat(puzzles.due(TODAY.plusDays(1)).stream().map(Puzzle::id))
                .containsExactlyElementsOf(first.stream().map(Puzzle::id).toList());
        answerAll(true, TODAY.plusDays(1));
        assertThat(puzzles.due(TODAY.plusDays(1)).size()).isZero();
        assertThat(puzzles.due(TODAY.plusDays(2)).size()).isPositive();
    }

    @Test
    void readsTheSample() throws IOException {
        copySample("puzzles");
        List<Puzzle> due = puzzles.due(TODAY);

        assertThat(due).extracting(Puzzle::best).containsExactly(Direction.RIGHT, Direction.UP);
        assertThat(due).extracting(puzzle -> puzzle.retiresIfSolvedOn(TODAY)).containsExactly(true, false);
        assertThat(due.get(1).answers()).containsExactlyInAnyOrder(Direction.UP, Direction.DOWN);
    }

    @Test
    void aMistakeWithOnlyTwoMovesToChooseFromIsNoPuzzle() {
        History game = randomGame(1);
        puzzles.collect("game", turningPoints(game));

        assertThat(turningPoints(game))
                .anyMatch(slip -> slip.verdict().grade().orElseThrow().compareTo(Grade.MISTAKE) >= 0
                        && Puzzle.legalMoves(slip.before().board()).size() == 2);
        assertThat(puzzles.unsolved()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "classic,0,2 0/0 4; up; left",
                "classic,0,2 0/0 4; up; sideways; left; -; -",
                "classic,0,2 0/0 4; up; left; left; 2026-13-01; -",
                "classic,0,2 0/0 4; up; left; ; -; -",
                "classic,0,2 4/0 0; down; left; left; -; -"
            })
    void aDamagedEntryCostsOnlyItself(String entry) throws IOException {
        copySample("puzzles");
        store.notebook("puzzles").put("damaged/1", entry);

        assertThat(puzzles.due(TODAY).size()).isEqualTo(2);
    }

    private void answerAll(boolean rightly, LocalDate day) {
        puzzles.due(day).forEach(puzzle -> puzzles.answer(puzzle, rightly, day));
    }

    private void collect(String id, long seed) {
        History game = randomGame(seed);
        puzzles.collect(id, turningPoints(game));
    }

    /** The board is small enough to be solved at once, so that every grade is exact. */
    private static History randomGame(long seed) {
        return Games.played(Games.fresh(Rules.CLASSIC, new Size(2, 3), seed), 200)
                .history();
    }

    private Review review(History game) {
        return coach.review(game, Progress.UNWATCHED).orElseThrow();
    }

    private List<Slip> turningPoints(History game) {
        return coach.report(Games.unaided(game), Level.BEST, Progress.UNWATCHED)
                .orElseThrow()
                .turningPoints(game);
    }
}
