package dev.tilework.coach.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.Coach;
import dev.tilework.coach.Players;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.level.PlayedGame;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ReportTest {
    private static final Level.Rated CASUAL = new Level.Rated(7000);
    private static final int LAPSE = 330;

    private final Coach coach = Coach.withoutCache();

    /** The hints are taken until the lapse, and then keys fall at random. */
    private final History thrownAway = thrownAway();

    private final Report report = report(Games.unaided(thrownAway), CASUAL);

    @Test
    void theGameTurnsWhereTheCornerWasGivenUpAndNotAtItsEnd() {
        Slip turn = report.lostAt(thrownAway).orElseThrow();
        assertThat(turn.move()).isBetween(LAPSE, thrownAway.cursor() - 10);
        assertThat(report.turningPoints(thrownAway)).allSatisfy(slip -> {
            assertThat(slip.verdict().loss()).isGreaterThan(0.049);
            assertThat(slip.fault()).isPresent();
        });
        assertThat(report.review().graphLevel(LAPSE - 1))
                .isGreaterThan(report.review().graphLevel(thrownAway.cursor() - 5) + 0.2);
        assertThat(report.habits().costliest()).contains(Habit.KEEP_CORNER);
    }

    @Test
    void anErrorThatWasMadeGoodDidNotLoseTheGame() {
        assertThat(decisive(0.8, 0.5, 0.9, 0.8)).contains(40);
        assertThat(decisive(0.8, 0.5, 0.5, 0.4)).contains(20);
    }

    @Test
    void oneSmallSlipIsNoHabit() {
        assertThat(new Habits(Map.of(Habit.FULL_ROW, new Habits.Measure(900, 899, 1, 0.06))).costliest())
                .isEmpty();
        assertThat(new Habits(Map.of(Habit.FULL_ROW, new Habits.Measure(900, 898, 2, 0.06))).costliest())
                .contains(Habit.FULL_ROW);
    }

    /** Sixty moves, with an error at moves 20 and 40. The chance moves by luck alone after move 25. */
    private static Optional<Integer> decisive(double start, double afterFirst, double byLuck, double afterSecond) {
        VerdictTable verdicts = VerdictTable.forMoves(60);
        for (int move = 0; move < 60; move++) {
            double best = move <= 20 ? start : move <= 25 ? afterFirst : move <= 40 ? byLuck : afterSecond;
            double played = move == 20 ? afterFirst : move == 40 ? afterSecond : best;
            Advice advice = new Advice(
                    List.of(
                            new RatedMove(Direction.LEFT, best, new Outlook.OwnChance(best, 512)),
                            new RatedMove(Direction.UP, played, new Outlook.OwnChance(played, 512))),
                    Advice.Unit.CHANCE,
                    Map.of(Direction.LEFT, 0.0, Direction.UP, Grade.shareOfChanceLost(best - played)));
            verdicts.put(move, new Verdict(Direction.UP, advice), played);
        }
        return new TurningPoints(new Review(verdicts), move -> true).decisive();
    }

    @Test
    void everyVerdictIsTheHintThatWouldHaveBeenGiven() {
        for (int move = 0; move < thrownAway.cursor(); move += 7) {
            Board board = thrownAway.seek(move).current().board();
            Advice hint = coach.hint(board, Rules.CLASSIC, CASUAL, report.home(move), Budget.nodes(0));
            Verdict verdict = report.review().verdict(move);
            assertThat(verdict.advice().moves()).isEqualTo(hint.moves());
            assertThat(verdict.advice().warned()).isEqualTo(hint.warned());
            assertThat(verdict.grade()).isEqualTo(hint.grade(verdict.played()));
        }
    }

    @Test
    void movesThatWereNotThePlayersCountTowardsNothing() {
        Report ofTheStart = report(new PlayedGame(thrownAway, move -> move < LAPSE, true), CASUAL);
        assertThat(ofTheStart.turningPoints(thrownAway)).isEmpty();
        assertThat(ofTheStart.habits().costliest()).isEmpty();
        assertThat(ofTheStart.habits().of(Habit.KEEP_CORNER).orElseThrow().shareKept())
                .isGreaterThan(
                        report.habits().of(Habit.KEEP_CORNER).orElseThrow().shareKept());
    }

    @Test
    void paceIsMeasuredOnlyWhereTheGameHasTimes() {
        assertThat(report.habits().of(Habit.SLOW_DOWN)).isEmpty();
        assertThat(paceKept(board -> 300)).isZero();
        assertThat(paceKept(board -> board.tiles().size() >= 14 ? 900 : 300)).isOne();
    }

    @Test
    void whereLevelsDoNotServeBestPlayJudges() {
        History small = Players.play(Game.start(Rules.CLASSIC, new Size(2, 3), 1), Players.random(), 100);
        Report judged = report(Games.unaided(small), CASUAL);
        assertThat(judged.judgedAt()).isEqualTo(Level.BEST);
        assertThat(judged.playedAt()).isEmpty();
        assertThat(judged.habits()).isEqualTo(Habits.NONE);
    }

    @Test
    void onASmallBoardAMoveThatCostFewPointsIsNoTurningPoint() {
        Verdict late = new Verdict(
                Direction.UP,
                new Advice(
                        List.of(
                                new RatedMove(Direction.LEFT, 12, new Outlook.ExactPoints(12)),
                                new RatedMove(Direction.UP, 2, new Outlook.ExactPoints(2))),
                        Advice.Unit.POINTS,
                        Map.of(Direction.UP, 0.16)));
        assertThat(TurningPoints.matters(late, 5468)).isFalse();
        assertThat(TurningPoints.matters(late, 67)).isTrue();
    }

    @Test
    void canBeGivenUp() {
        assertThat(coach.report(Games.unaided(thrownAway), CASUAL, share -> share < 0.1))
                .isEmpty();
    }

    @Test
    void readsBackAsItWasWrittenAndNotAtAllIfDamaged() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        report.write(out);
        byte[] bytes = out.toByteArray();
        Report read = Report.read(new ByteArrayInputStream(bytes)).orElseThrow();
        assertThat(read.judgedAt()).isEqualTo(CASUAL);
        assertThat(read.playedAt()).isPresent().isEqualTo(report.playedAt());
        assertThat(read.habits()).isEqualTo(report.habits());
        assertThat(read.turningPoints(thrownAway)).isEqualTo(report.turningPoints(thrownAway));
        assertThat(Report.read(new ByteArrayInputStream(bytes, 0, bytes.length - 1)))
                .isEmpty();
        bytes[bytes.length / 2] ^= 1;
        assertThat(Report.read(new ByteArrayInputStream(bytes))).isEmpty();
    }

    @Test
    void aPlainReviewIsNoReport() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        report.review().write(out);
        assertThat(Report.read(new ByteArrayInputStream(out.toByteArray()))).isEmpty();
    }

    private double paceKept(ToIntFunction<Board> millis) {
        History timed = History.of(thrownAway.start());
        for (int move = 0; move < thrownAway.cursor(); move++) {
            Move made = thrownAway.moveAt(move);
            timed = timed.then(new Move(
                    made.direction(),
                    made.newTile(),
                    millis.applyAsInt(timed.current().board())));
        }
        return report(Games.unaided(timed), CASUAL)
                .habits()
                .of(Habit.SLOW_DOWN)
                .orElseThrow()
                .shareKept();
    }

    private History thrownAway() {
        return Players.play(
                Game.start(Rules.CLASSIC, Games.FOUR, 2),
                game -> (game.moves() < LAPSE ? Players.advised(coach, CASUAL.score()) : Players.random()).apply(game),
                1000);
    }

    private Report report(PlayedGame game, Level level) {
        return coach.report(game, level, Progress.UNWATCHED).orElseThrow();
    }
}
