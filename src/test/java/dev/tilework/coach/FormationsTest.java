package dev.tilework.coach;

import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The exact chances here are those of {@code tilework solve --goal 512}. */
class FormationsTest {
    private static final Budget BUDGET = Budget.nodes(20_000);
    private static final Board PLACEHOLDERS =
            Board.parse("32768 32768 32768 128/32768 32768 32768 32/2 4 8 16/0 0 2 4");

    private final Coach coach = Coach.withoutCache();

    @ParameterizedTest
    @CsvSource({
        "0 0 2 2/0 0 4 8/8192 4096 512 2/16384 2048 1024 16, 0.829",
        "2048 4096 8192 16384/8 32 512 1024/0 4 8 16/2 0 2 4, 0.71"
    })
    void withNothingSolvedAFormationGetsAboutItsExactChance(String board, double exact) {
        assertThat(hint(board).moves().get(0).outlook())
                .isInstanceOfSatisfying(Outlook.EstimatedChance.class, estimate -> {
                    assertThat(estimate.tile()).isEqualTo(32_768);
                    assertThat(estimate.chance()).isCloseTo(exact, within(0.03));
                });
    }

    @Test
    void movesThatAreExactlyEqualAreNoErrors() {
        Advice advice = hint("0 0 2 2/0 0 4 8/8192 4096 512 2/16384 2048 1024 16");

        assertThat(advice.best().orElseThrow()).isIn(LEFT, RIGHT);
        assertThat(List.of(LEFT, RIGHT))
                .noneMatch(move -> advice.grade(move).orElseThrow().isError());
        assertThat(advice.grade(UP)).contains(Grade.BLUNDER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4096 512 256 8/2048 1024 128 4/8 2 8 4/0 0 0 2",
                "16384 8192 4096 2/1024 2048 4 0/512 256 8 0/2 0 0 0"
            })
    void besideLargeTilesThatItHasNotLearnedThereIsNoFigureAndNoGrade(String board) {
        Advice advice = hint(board);

        assertThat(advice.moves()).extracting(RatedMove::outlook).containsOnly(new Outlook.Unsure());
        assertThat(advice.sharesLost()).isEmpty();
    }

    /** Exactly, Left gives 51% and Right 46%. */
    @Test
    void offTheDigestALowGuessIsNeitherShownNorGraded() {
        Advice advice = hint("16384 2048 1024 2/8192 4096 512 256/64 4 8 4/2 0 16 2");

        assertThat(List.of(LEFT, RIGHT)).allSatisfy(move -> {
            assertThat(advice.of(move).orElseThrow().outlook()).isEqualTo(new Outlook.Unsure());
            assertThat(advice.grade(move)).isEmpty();
        });
    }

    @ParameterizedTest
    @ValueSource(longs = {100, 3000, 100_000})
    void anOverdueLegIsNotGivenUpForLost(long nodes) {
        Board board = Board.parse("8192 4096 2048 1024/64 128 256 512/32 0 0 8/2 64 2 0");
        Outlook up = coach.hint(board, Rules.CLASSIC, Budget.nodes(nodes))
                .of(UP)
                .orElseThrow()
                .outlook();

        assertThat(up)
                .satisfiesAnyOf(
                        outlook -> assertThat(outlook).isEqualTo(new Outlook.Unsure()),
                        outlook -> assertThat(((Outlook.EstimatedChance) outlook).chance())
                                .isGreaterThan(0.6));
    }

    /** Exactly, a second 256 comes in 98.5% after Down and 98.0% after Left. The network puts Down four points behind. */
    @Test
    void aFewPointsByTheNetworkAloneMakeNoError() {
        Board board = Board.parse("0 0 2 4/0 4 16 4/512 256 2 4/8192 4096 2048 1024");
        Advice advice = coach.hint(board, Rules.CLASSIC, Budget.nodes(80_000));

        assertThat(advice.grade(Direction.DOWN).filter(Grade::isError)).isEmpty();
        assertThat(advice.grade(UP)).contains(Grade.BLUNDER);
    }

    /** Right shifts the 1024, but the chain then folds whatever tiles come. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "16384 8192 4096 2048/1024 512 256 256/0 2 4 8/0 0 0 4",
                "16384 8192 4096 2048/0 1024 512 512/0 2 4 8/0 2 0 4"
            })
    void foldingTheChainAwayFromTheCornerIsNoError(String board) {
        Advice advice = coach.hint(Board.parse(board), Rules.CLASSIC, Budget.nodes(80_000));

        assertThat(advice.grade(RIGHT).orElseThrow().isError()).isFalse();
    }

    @Test
    void anExactColumnHasNoEstimateOfAnotherGoal() {
        Board gapInTheChain = Board.parse("16384 8192 4096 2048/32 128 512 1024/16 4 2 0/2 0 0 0");
        Advice advice = Coach.withoutCache()
                .study(gapInTheChain, Rules.CLASSIC, 32, Progress.UNWATCHED)
                .orElseThrow();

        assertThat(advice.moves().get(0).outlook()).isInstanceOf(Outlook.ExactChance.class);
        assertThat(advice.of(Direction.DOWN).orElseThrow().outlook()).isEqualTo(new Outlook.Unsure());
    }

    @Test
    void placeholdersAreHeldWhileTheTileBelowThemIsMade() {
        Advice advice = coach.hint(PLACEHOLDERS, Rules.CLASSIC, BUDGET);

        assertThat(Coach.holdingPlaceholders(PLACEHOLDERS))
                .hasToString("16384 2048 1024 128/8192 4096 512 32/2 4 8 16/0 0 2 4");
        assertThat(advice.best()).contains(LEFT);
        assertThat(advice.moves().get(0).outlook())
                .isInstanceOfSatisfying(
                        Outlook.EstimatedChance.class,
                        estimate -> assertThat(estimate.tile()).isEqualTo(512));
        assertThat(advice.of(RIGHT).orElseThrow().outlook())
                .as("a move that only merges them")
                .isEqualTo(new Outlook.Unsure());
        assertThat(Coach.withoutCache()
                        .solution(PLACEHOLDERS, Rules.CLASSIC, OptionalLong.of(32), Progress.UNWATCHED)
                        .orElseThrow()
                        .moves())
                .extracting(RatedMove::direction)
                .containsExactly(LEFT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "32768 32768 4 2/2 0 0 0/0 0 0 0/0 0 0 0",
                "32768 2 32768 32768/2 0 0 0/0 0 0 0/0 0 0 0",
                "1024 1024 1024 2/2 0 0 0/0 0 0 0/0 0 0 0"
            })
    void otherEqualTilesAreMeantToMerge(String board) {
        assertThat(Coach.holdingPlaceholders(Board.parse(board))).hasToString(board);
    }

    @Test
    void aGoalHasItsHeldCellsAndTargetsAndSaysWhatItsSolveTakes() {
        Board board = Board.parse("16384 8192 4096 2048/1024 512 256 4/2 8 2 0/0 0 0 2");
        List<Goal> goals = coach.goals(board, Rules.CLASSIC);

        assertThat(goals).extracting(Goal::tile).containsExactly(512L, 256L);
        assertThat(goals.get(1).held()).hasSize(7);
        assertThat(goals.get(1).targets()).containsExactlyInAnyOrder(new Cell(1, 3), new Cell(2, 2));
        assertThat(coach.longSolve(board, Rules.CLASSIC, 256)).isEmpty();
        assertThat(coach.longSolve(board, Rules.CLASSIC, 512).orElseThrow().bytes())
                .isBetween(100_000_000L, 500_000_000L);
        assertThat(coach.goals(Board.parse("512 256 4 2/2 0 0 0/0 0 0 0/0 0 0 0"), Rules.CLASSIC))
                .isEmpty();
    }

    private Advice hint(String board) {
        return coach.hint(Board.parse(board), Rules.CLASSIC, BUDGET);
    }
}
