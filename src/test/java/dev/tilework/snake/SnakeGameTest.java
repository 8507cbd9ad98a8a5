package dev.tilework.snake;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnakeGameTest {
    private final SnakeGame start = SnakeGame.start(SnakeOptions.CLASSIC, 1);

    @Test
    void startsAsTheClassicGame() {
        assertThat(start.size()).isEqualTo(new Size(23, 27));
        assertThat(start.body()).containsExactly(new Cell(7, 5), new Cell(7, 4), new Cell(7, 3), new Cell(7, 2));
        assertThat(start.heading()).isEqualTo(RIGHT);
        assertThat(start.stepMillis()).isEqualTo(220);
    }

    @Test
    void aWallEndsTheGameAndTheFatalStepIsNotCounted() {
        SnakeGame game = steps(start, UP, UP, UP, UP, UP, UP, UP, UP);

        assertThat(game.status()).isEqualTo(SnakeGame.Status.CRASHED);
        assertThat(game.steps()).isEqualTo(7);
    }

    @Test
    void wrappedEdgesLeadToTheFarSide() {
        assertThat(steps(SnakeGame.start(Snakes.SMALL_WRAP, 1), UP, UP, UP, UP, UP, UP, UP, UP)
                        .head())
                .isEqualTo(new Cell(12, 5));
    }

    @Test
    void theReverseKeyNeverKills() {
        assertThat(TurnQueue.EMPTY.offer(LEFT, RIGHT).turns()).isEmpty();
        assertThat(start.step(LEFT).head()).isEqualTo(new Cell(7, 6));
    }

    @Test
    void twoQuickTurnsMakeAUTurn() {
        TurnQueue turns = TurnQueue.EMPTY.offer(UP, RIGHT).offer(LEFT, RIGHT);
        SnakeGame game = start.step(turns.next(RIGHT));
        game = game.step(turns.afterStep().next(game.heading()));

        assertThat(game.head()).isEqualTo(new Cell(6, 4));
        assertThat(game.over()).isFalse();
    }

    @Property(seed = "1", tries = 200)
    void noBurstOfKeysQueuesMoreThanTwoTurnsOrKills(@ForAll List<Direction> keys) {
        TurnQueue turns = TurnQueue.EMPTY;
        for (Direction key : keys) {
            turns = turns.offer(key, start.heading());
        }

        assertThat(turns.turns()).hasSizeLessThanOrEqualTo(2);
        SnakeGame game = start;
        for (Direction turn : turns.turns()) {
            assertThat(turn).isNotIn(game.heading(), game.heading().opposite());
            game = game.step(turn);
        }
        assertThat(game.over()).isFalse();
    }

    @Test
    void theHeadMayEnterTheCellThatTheTailIsLeaving() {
        SnakeGame game = steps(start, UP, LEFT, DOWN, RIGHT, UP, LEFT, DOWN, RIGHT);

        assertThat(game.over()).isFalse();
        assertThat(game.steps()).isEqualTo(8);
    }

    @Test
    void aLongerSnakeRunsIntoItself() {
        SnakeGame game = Snakes.grown(Snakes.SMALL_WRAP, 6);
        Direction aside = game.heading().rowStep() == 0 ? UP : LEFT;
        Direction on = game.heading();

        assertThat(steps(game, on, on, aside, on.opposite(), aside.opposite()).status())
                .isEqualTo(SnakeGame.Status.CRASHED);
    }

    @Test
    void theBriskGameServesItsFirstFoodWithinASecond() {
        SnakeGame game = steps(SnakeGame.start(SnakeOptions.BRISK, 1), RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT);

        assertThat(game.score()).isEqualTo(5);
        assertThat(game.playMillis()).isEqualTo(6 * 140);
    }

    @ParameterizedTest
    @CsvSource({"classic-walls-full, 17, 0", "fast-walls-small, 12, 14"})
    void aSeedGivesTheFoodThatStoredGamesRelyOn(String options, int row, int column) {
        assertThat(SnakeGame.start(SnakeOptions.parse(options), 7).food()).isEqualTo(new Cell(row, column));
    }

    @ParameterizedTest
    @EnumSource
    void foodNeverLandsOnTheBodyOrAWall(SnakeOptions.Field field) {
        for (long seed = 0; seed < 40; seed++) {
            SnakeGame game =
                    SnakeGame.start(new SnakeOptions(SnakeOptions.Speed.FAST, SnakeOptions.Edges.WRAP, field), seed);
            while (!game.over() && game.steps() < 200) {
                assertThat(game.plan().isOpen(game.food()) && !game.body().contains(game.food()))
                        .as("seed %d, step %d", seed, game.steps())
                        .isTrue();
                game = game.step(Snakes.greedy(game));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void foodFindsTheLastFreeCellsAndAFullFieldWins(long seed) {
        SnakeGame game = SnakeGame.start(Snakes.SMALL_WRAP, seed);
        while (!game.over()) {
            assertThat(game.body().contains(game.food())).isFalse();
            game = game.step(Snakes.tour(game));
        }

        assertThat(game.status()).isEqualTo(SnakeGame.Status.WON);
        assertThat(game.length()).isEqualTo(13 * 15);
        assertThat(game.score()).isEqualTo(5 * (13 * 15 - 4));
    }

    @Test
    void theRisingSpeedQuickensWithEachFood() {
        SnakeOptions rising =
                new SnakeOptions(SnakeOptions.Speed.QUICKENING, SnakeOptions.Edges.WRAP, SnakeOptions.Field.SMALL);

        assertThat(Snakes.grown(rising, 14).stepMillis()).isEqualTo(180);
        assertThat(Snakes.grown(rising, 100).stepMillis()).isEqualTo(70);
    }

    private static SnakeGame steps(SnakeGame from, Direction... ways) {
        SnakeGame game = from;
        for (Direction way : ways) {
            game = game.step(way);
        }
        return game;
    }
}
