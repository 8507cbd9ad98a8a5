package dev.tilework.coach;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tilework.Games;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoachTest {
    private static final Budget QUICK = Budget.nodes(1000);
    private static final Board ENDGAME = Board.parse("16384 8192 4096 2048/128 256 512 1024/4 2 2 2/2 2 0 0");

    private final Coach coach = Coach.withoutCache();

    @Property(seed = "3", tries = 150)
    void ratesExactlyTheLegalMovesOfAnyBoardAndRepeatsItself(
            @ForAll long seed, @ForAll Rules rules, @ForAll boolean classicSize) {
        Board board = classicSize ? Games.anyBoard(new Random(seed), Games.FOUR, 20) : Games.anyBoard(seed);
        Advice advice = coach.hint(board, rules, QUICK);

        assertThat(advice.moves())
                .extracting(RatedMove::direction)
                .containsExactlyInAnyOrderElementsOf(Arrays.stream(Direction.values())
                        .filter(way -> board.move(way).moved())
                        .toList());
        assertThat(advice.moves())
                .allSatisfy(move -> assertThat(move.value()).isFinite().isNotNegative());
        assertThat(advice.sharesLost().values())
                .allSatisfy(share -> assertThat(share).isBetween(0.0, 1.0));
        assertThat(coach.hint(board, rules, QUICK)).isEqualTo(advice);
    }

    @Test
    void aHintSolvesNothingButUsesWhatAStudyHasSolved(@TempDir Path cache) {
        Board board = Board.parse("4 2 0/0 8 2");
        Coach caching = new Coach(cache);

        assertThat(outlooks(caching.hint(board, Rules.CLASSIC, QUICK))).hasOnlyElementsOfType(Outlook.Unsure.class);
        assertThat(cache).isEmptyDirectory();
        Advice studied = caching.study(board, Rules.CLASSIC, Progress.UNWATCHED).orElseThrow();
        assertThat(outlooks(studied)).hasOnlyElementsOfType(Outlook.ExactPoints.class);
        assertThat(caching.hint(board, Rules.CLASSIC, QUICK)).isEqualTo(studied);
        assertThat(caching.cacheBytes()).isPositive();
        caching.clearCache();
        assertThat(caching.cacheBytes()).isZero();
    }

    @Test
    void anEndgameHasExactChancesAndAnEstimateForTheMoveThatBreaksIt() {
        Advice advice =
                coach.study(ENDGAME, Rules.CLASSIC, 128, Progress.UNWATCHED).orElseThrow();

        assertThat(advice.moves().get(0).outlook()).isInstanceOfSatisfying(Outlook.ExactChance.class, exact -> {
            assertThat(exact.chance()).isCloseTo(0.7824, within(0.0001));
            assertThat(exact.goal()).isEqualTo(128);
            assertThat(exact.completes()).isEqualTo(32_768);
        });
        assertThat(advice.of(DOWN).orElseThrow().outlook())
                .isInstanceOfSatisfying(
                        Outlook.EstimatedChance.class,
                        estimate -> assertThat(estimate.tile()).isEqualTo(32_768));
        assertThat(advice.grade(DOWN).orElseThrow().isError()).isTrue();
    }

    @Test
    void offersALongSolveWhereOneWouldBeTruer() {
        LongSolve solve = coach.longSolve(ENDGAME, Rules.CLASSIC).orElseThrow();

        assertThat(coach.longSolve(ENDGAME.move(LEFT).board(), Rules.CLASSIC)).contains(solve);
        assertThat(coach.longSolve(Board.parse("2 0 0/0 0 0/0 0 2"), Rules.CLASSIC)
                        .orElseThrow())
                .isNotEqualTo(solve)
                .returns(false, LongSolve::waitsToBeAsked);
        assertThat(coach.longSolve(Board.parse("2 0 0/0 0 2"), Rules.CLASSIC)).isEmpty();
        assertThat(coach.solve(solve, share -> false)).isFalse();
    }

    @Test
    void aPlayerSolvesNoTableThatWouldServeOnlyOnce(@TempDir Path cache) {
        Board lastStretch = Board.parse("8192 4096 2048 1024/0 4 256 512/128 64 32 16/2 8 32 16");
        Coach caching = new Coach(cache);

        assertThat(caching.player(QUICK).choose(lastStretch, Rules.CLASSIC)).isPresent();
        assertThat(caching.cacheBytes()).isZero();

        assertThat(caching.study(lastStretch, Rules.CLASSIC, Progress.UNWATCHED))
                .isPresent();
        assertThat(caching.cacheBytes()).isPositive();
    }

    @Test
    void oftenFinishesTheLastLegBefore32768() {
        Board start = Board.parse("16384 8192 4096 0/2048 1024 512 0/0 0 0 0/0 0 2 2");

        long made = LongStream.rangeClosed(1, 10)
                .mapToObj(seed ->
                        Players.play(Game.from(Rules.CLASSIC, start, 0, seed), Players.searching(coach, QUICK), 320))
                .filter(game -> game.current().board().topTile() == 32_768)
                .count();

        assertThat(made).isGreaterThanOrEqualTo(5);
    }

    @Test
    void aStudyCanBeStopped() {
        assertThat(coach.study(ENDGAME, Rules.CLASSIC, share -> false)).isEmpty();
    }

    @Test
    void anOpenBoardHasAnEstimatedChanceOfTheNextBigTile() {
        Advice advice = coach.hint(Board.parse("1024 512 64 4/16 32 8 2/4 0 0 0/2 0 0 0"), Rules.CLASSIC, QUICK);

        assertThat(advice.moves().get(0).outlook()).isInstanceOfSatisfying(Outlook.EstimatedChance.class, estimate -> {
            assertThat(estimate.tile()).isEqualTo(2048);
            assertThat(estimate.chance()).isStrictlyBetween(0.9, 1.0);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "4 8192 4 4/4096 2048 64 2/64 128 8 2/16 4 4 0, 0, 0.4",
        "8192 4096 2048 128/8 16 64 64/4 4 4 2/2 2 4 0, 0.8, 0.95"
    })
    void largeTilesOutOfOrderSpoilTheChanceOfTheLegsToCome(String board, double least, double most) {
        Advice advice = coach.hint(Board.parse(board), Rules.CLASSIC, QUICK);

        assertThat(advice.moves().get(0).outlook())
                .isInstanceOfSatisfying(
                        Outlook.EstimatedChance.class,
                        estimate -> assertThat(estimate.chance()).isBetween(least, most));
    }

    @Test
    void aMoveThatCostsNoVisibleChanceIsNoBlunder() {
        Advice advice = coach.study(
                        Board.parse("0 0 4 2/2 256 16 0/1024 32 64 2/8 2 4 16"), Rules.CLASSIC, Progress.UNWATCHED)
                .orElseThrow();

        assertThat(advice.grade(RIGHT)).contains(Grade.MISTAKE);
    }

    @Test
    void beyondItsNetworksItGradesOnlyWhatItCanCount() {
        Advice open =
                coach.hint(Board.parse("64 32 0 0 0/4 2 0 0 0/0 0 0 0 0/0 0 0 2 0/0 0 0 0 0"), Rules.CLASSIC, QUICK);
        Advice tight =
                coach.hint(Board.parse("2 8 2 2/4 32 16 4/128 64 32 8/2 128 64 16/4 8 16 32"), Rules.CLASSIC, QUICK);

        assertThat(outlooks(open)).hasOnlyElementsOfType(Outlook.Unsure.class);
        assertThat(open.sharesLost()).isEmpty();
        assertThat(tight.grade(LEFT)).contains(Grade.BLUNDER);
        assertThat(tight.grade(RIGHT)).contains(Grade.BEST);
    }

    @Test
    void findsTheOneMoveThatSurvivesAmongHugeTiles() {
        Board board = Games.board("""
                65536 65536 32 64
                8 32 128 131072
                256 512 8 16
                8 16 32 64
                """);
        Advice advice = coach.hint(board, Rules.CLASSIC, QUICK);

        assertThat(advice.best()).contains(LEFT);
        assertThat(advice.of(RIGHT).map(RatedMove::outlook)).contains(new Outlook.LosesByForce());
    }

    @Test
    void takesTheWinInARace() {
        Board board = Board.parse("1024 2 0 0/1024 4 0 0/2 8 0 0/0 0 0 0");
        Advice advice = coach.hint(board, Rules.HARD, QUICK);

        assertThat(advice.moves().get(0).outlook()).isEqualTo(new Outlook.WinsRace());
        assertThat(coach.player(QUICK).choose(board, Rules.HARD).orElseThrow()).isIn(UP, DOWN);
    }

    @ParameterizedTest
    @CsvSource({
        "4x4, CLASSIC, 1100, 2048",
        "3x4, CLASSIC, 600, 1024",
        "4x3, CLASSIC, 600, 1024",
        "5x5, CLASSIC, 800, 1024",
        "4x4, CASCADE, 600, 1024",
        "3x3, CLASSIC, 100, 128"
    })
    void playsWellOnASmallBudget(String size, Rules rules, int moves, long tile) {
        History game =
                Players.play(Game.start(rules, Size.parse(size), 1), Players.coached(coach.player(QUICK)), moves);

        assertThat(game.current().board().topTile()).isGreaterThanOrEqualTo(tile);
    }

    private static List<Outlook> outlooks(Advice advice) {
        return advice.moves().stream().map(RatedMove::outlook).toList();
    }
}
