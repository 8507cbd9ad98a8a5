package dev.tilework.coach.exact;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    private final Tablebase tablebase = new Tablebase();

    @ParameterizedTest
    @CsvSource({
        "CLASSIC, 16, 16384 8192 4096 2048/128 256 512 1024/64 32 16 2/0 0 4 2",
        "EVEN, 16, 16384 8192 4096 2048/128 256 512 1024/64 32 16 2/0 0 4 2",
        "NORMAL, 32, 8192 512 0 4/4096 256 32 8/2048 128 64 2/1024 16384 2 0",
        "MEADOW, 16, 0 2 64 128/2 8 32 256/0 16 1024 512/4 2048 4096 8192",
        "CLASSIC, 8, 2 0 4 0/8 16 32 2/512 256 128 64/1024 2048 4096 8192",
        "CLASSIC, 16, 2048 1024 512 256/2 16 64 128/0 8 32 4096/4 0 8192 16384"
    })
    void anEndgameIsWorthWhatANaiveRecursionFinds(Rules rules, long goal, String text) {
        Board board = Board.parse(text);
        Map<Direction, Double> expected = new NaiveSolver(rules).chances(board, goal);

        assertThat(expected.values()).anyMatch(chance -> chance > 0 && chance < 1);
        assertClose(solve(ExactPosition.endgame(board, rules, goal).orElseThrow()), expected, 0.0001);
    }

    @Test
    void anUntidyEndgameMayPileUpFarMoreThanItsGoal() {
        assertClose(
                solve(endgame("8192 4096 2048 1024/64 128 256 512/8 0 64 32/2 2 2 2", 128)),
                Map.of(UP, 0.3734, LEFT, 0.3211, RIGHT, 0.2053),
                0.0001);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "16384 8192 4096 2048/128 256 512 1024/0 0 0 0/0 0 0 0",
                "8192 4096 2048 0/256 512 1024 0/16384 128 0 0/0 0 0 0"
            })
    void untidyEndgamesAreWorthWhatANaiveRecursionFinds(String held) {
        Random random = new Random(19);
        NaiveSolver naive = new NaiveSolver(Rules.CLASSIC);
        int inDoubt = 0;
        for (int trial = 0; trial < 20; trial++) {
            Board board = untidy(Board.parse(held), random);
            Map<Direction, Double> expected = naive.chances(board, 128);
            assertClose(solve(ExactPosition.endgame(board, Rules.CLASSIC, 128).orElseThrow()), expected, 0.0001);
            inDoubt += expected.values().stream().anyMatch(chance -> chance > 0.02 && chance < 0.98) ? 1 : 0;
        }

        assertThat(inDoubt).isGreaterThanOrEqualTo(3);
    }

    /** Scatters free tiles that already add up to more than the goal. */
    private static Board untidy(Board held, Random random) {
        List<Long> tiles =
                new ArrayList<>(List.of(64L, 64L, 32L, 16L << random.nextInt(2), 2L << random.nextInt(3), 2L, 0L, 0L));
        Collections.shuffle(tiles, random);
        Board board = held;
        for (int index = 0; index < held.size().cells(); index++) {
            Cell cell = held.size().cellAt(index);
            long value = held.valueAt(cell) == 0 ? tiles.remove(0) : 0;
            board = value == 0 ? board : board.with(new Tile(cell, value));
        }
        return board;
    }

    @ParameterizedTest
    @EnumSource(Rules.class)
    void theSmallestBoardIsWorthWhatANaiveRecursionFinds(Rules rules) {
        assertPointsOf(Board.parse("2 0/0 4"), rules);
    }

    @ParameterizedTest
    @CsvSource({
        "CLASSIC, 64 32 16/0 8 2",
        "CASCADE, 64 0/32 8/16 4",
        "HARD, 32 16 4/0 8 2",
        "CLASSIC, 4 4 0/64 64 32",
        "CLASSIC, 2048 2048/2 0"
    })
    void soAreLateAndSetUpPositions(Rules rules, String text) {
        assertPointsOf(Board.parse(text), rules);
    }

    /** The board is set up with a 2048, so that it is solved from here and not from the start of a game. */
    @Test
    void soIsASquareBoardWithItsEightSymmetries() {
        assertPointsOf(Board.parse("512 256 128/16 32 64/2 2048 0"), Rules.CLASSIC);
    }

    @Test
    void anEndgameIsTheSameHoweverItIsTurnedAndWhateverItsHeldTiles() {
        ExactPosition upright = endgame("16384 8192 4096 2048/128 256 512 1024/64 4 0 0/2 0 0 8", 64);
        ExactPosition turned = endgame("8 0 512 1024/0 0 256 2048/0 4 128 4096/2 64 65536 8192", 64);
        Map<Direction, Double> values = solve(upright);

        assertThat(tablebase.lookUp(turned))
                .contains(Map.of(RIGHT, requireNonNull(values.get(UP)), DOWN, requireNonNull(values.get(LEFT))));
    }

    @Test
    void oneSolveAnswersEveryLaterPositionOfItsEndgame() {
        Game game = Game.from(Rules.CLASSIC, Board.parse("8192 4096 2048 1024/64 128 256 512/32 8 4 2/2 0 0 0"), 0, 3);
        Map<Direction, Double> values = solve(endgame(game.board().toString(), 64));
        int moves = 0;
        while (values.values().stream().allMatch(chance -> chance < 0.99999)) {
            Direction best = Collections.max(values.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            game = game.play(best).orElseThrow().after();
            values = tablebase.lookUp(endgame(game.board().toString(), 64)).orElseThrow();
            moves++;
        }

        assertThat(moves).isGreaterThan(3);
    }

    @Test
    void tilesThatCannotBePackedAreNotSolved() {
        assertThat(ExactPosition.all(Board.parse("32768 32768/2 0"), Rules.CLASSIC))
                .isEmpty();
        assertThat(ExactPosition.all(Board.parse("65536 4/2 0"), Rules.CLASSIC)).isEmpty();
    }

    @Test
    void anEndgameTooLargeForMemoryIsRefusedAtOnce() {
        ExactPosition huge = endgame("2048 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2", 2048);

        assertThat(tablebase.costToSolve(huge).seconds()).isInfinite();
        assertThat(tablebase.solve(huge, Progress.UNWATCHED)).isEmpty();
    }

    private void assertPointsOf(Board board, Rules rules) {
        assertClose(solve(ExactPosition.all(board, rules).get(0)), new NaiveSolver(rules).points(board), 0.1);
    }

    private static ExactPosition endgame(String board, long goal) {
        return ExactPosition.endgame(Board.parse(board), Rules.CLASSIC, goal).orElseThrow();
    }

    private Map<Direction, Double> solve(ExactPosition position) {
        return tablebase.solve(position, Progress.UNWATCHED).orElseThrow();
    }

    private static void assertClose(Map<Direction, Double> found, Map<Direction, Double> expected, double tolerance) {
        assertThat(found.keySet()).isEqualTo(expected.keySet());
        expected.forEach((move, value) -> assertThat(found.get(move)).isCloseTo(value, within(tolerance)));
    }
}
