package dev.tilework.coach;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.history.GameRecord;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoachTest {
    private static final Coach COACH = Coach.withoutCache();
    private static final Budget QUICK = Budget.nodes(3000);

    @Property(seed = "3", tries = 150)
    void ratesExactlyTheLegalMovesOfAnyBoardAndRepeatsItself(
            @ForAll long seed, @ForAll Rules rules, @ForAll boolean classicSize) {
        Board board = classicSize ? Games.anyBoard(new Random(seed), Games.FOUR, 20) : Games.anyBoard(seed);
        Advice advice = COACH.hint(board, rules, QUICK);

        assertThat(advice.moves())
                .extracting(RatedMove::direction)
                .containsExactlyInAnyOrderElementsOf(Arrays.stream(Direction.values())
                        .filter(way -> board.move(way).moved())
                        .toList());
        assertThat(advice.moves())
                .allSatisfy(rating -> assertThat(rating.value()).isFinite().isNotNegative());
        assertThat(COACH.hint(board, rules, QUICK)).isEqualTo(advice);
    }

    @Test
    void findsTheOneMoveThatSurvivesAmongHugeTiles() {
        Board board = Games.board("""
                65536 65536 32 64
                8 32 128 131072
                256 512 8 16
                8 16 32 64
                """);
        Advice advice = COACH.hint(board, Rules.CLASSIC, QUICK);

        assertThat(advice.best()).contains(LEFT);
        assertThat(advice.of(RIGHT).map(RatedMove::outlook)).contains(new Outlook.LosesByForce());
    }

    @Test
    void takesTheWinInARace() {
        Board board = Board.parse("1024 2 0 0/1024 4 0 0/2 8 0 0/0 0 0 0");

        assertThat(COACH.hint(board, Rules.HARD, QUICK).best().orElseThrow()).isIn(UP, DOWN);
    }

    @ParameterizedTest
    @CsvSource({
        "4x4, CLASSIC, 1100, 2048",
        "5x5, CLASSIC, 1500, 2048",
        "4x4, CASCADE, 600, 1024",
        "3x3, CLASSIC, 100, 128"
    })
    void playsWellOnASmallBudget(String size, Rules rules, int moves, long tile) {
        assertThat(coached(Games.fresh(rules, Size.parse(size), 1), moves)
                        .game()
                        .board()
                        .topTile())
                .isGreaterThanOrEqualTo(tile);
    }

    private GameRecord coached(GameRecord start, int moves) {
        return Games.coached(start, moves, COACH.player(QUICK));
    }
}
