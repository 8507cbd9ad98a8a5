package dev.tilework.twenty48;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tilework.Games;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.grid.SplitMix;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
    @Test
    void theGeneratorIsSplitMix64() {
        assertThat(SplitMix.at(0, 0)).isEqualTo(0xE220A8397B1DCDAFL);
        assertThat(SplitMix.at(0, 1)).isEqualTo(0x6E789E6AA1B965F4L);
    }

    @Test
    void aSeedGivesTheSameGameInEveryVersion() {
        Game game = Game.start(Rules.CLASSIC, Games.FOUR, 1);
        assertThat(game.board()).hasToString("2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
        for (int move = 0; move < 40; move++) {
            game = game.play(List.of(LEFT, DOWN, RIGHT, UP).get(move % 4))
                    .map(Turn::after)
                    .orElse(game);
        }
        assertThat(game.board()).hasToString("2 2 32 2/4 32 8 4/2 0 0 2/0 0 0 0");
    }

    @ParameterizedTest
    @CsvSource({
        "CLASSIC, 0.1, 2",
        "NORMAL, 0.2, 2",
        "HARD, 0.1, 2",
        "MEADOW, 0.4, 1",
        "EVEN, 0.5, 1",
        "CASCADE, 0.333, 1"
    })
    void eachPresetHasItsOddsAndItsStart(Rules rules, double fours, int openingTiles) {
        Board board = Board.parse("2 0 0/0 0 0");
        List<Tile> drawn = LongStream.range(0, 10_000)
                .mapToObj(seed -> Game.from(rules, board, 0, seed)
                        .play(RIGHT)
                        .orElseThrow()
                        .newTile())
                .toList();

        assertThat(drawn.stream().filter(tile -> tile.value() == 4).count() / 10_000.0)
                .isCloseTo(fours, within(0.015));
        assertThat(drawn.stream()
                        .collect(Collectors.groupingBy(Tile::cell, Collectors.counting()))
                        .values())
                .hasSize(5)
                .allSatisfy(count -> assertThat(count).isBetween(1850L, 2150L));
        assertThat(Game.start(rules, Games.FOUR, 7).board().tiles()).hasSize(openingTiles);
    }

    @Test
    void cascadeAlwaysStartsWithATwo() {
        assertThat(LongStream.range(0, 50)
                        .map(seed -> Game.start(Rules.CASCADE, Games.FOUR, seed)
                                .board()
                                .topTile()))
                .containsOnly(2L);
    }

    @ParameterizedTest
    @CsvSource({"2 2 4 8, 16 0 0 0, 3", "2 2 2 2, 8 0 0 0, 2", "2 2 4 4, 4 8 0 0, 1"})
    void cascadeChainsMergesWithinOneMove(String row, String expected, int slides) {
        Turn turn = Game.from(Rules.CASCADE, Board.parse(row + "/0 0 0 0"), 0, 1)
                .play(LEFT)
                .orElseThrow();

        assertThat(turn.slides()).hasSize(slides);
        assertThat(turn.after().board())
                .isEqualTo(Board.parse(expected + "/0 0 0 0").with(turn.newTile()));
        assertThat(turn.after().moves()).isEqualTo(1);
    }

    @Test
    void cascadeScoresFromTheBoard() {
        assertThat(Game.from(Rules.CASCADE, Board.parse("2048 4/2 0"), 999, 1).score())
                .isEqualTo(20_484);
    }

    @ParameterizedTest
    @CsvSource({
        "CLASSIC, true, false",
        "NORMAL, true, true",
        "HARD, true, true",
        "MEADOW, true, false",
        "EVEN, false, false",
        "CASCADE, false, false"
    })
    void eachPresetHasItsEnding(Rules rules, boolean won, boolean over) {
        Game before = Game.from(rules, Board.parse("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), 10, 1);
        Game game = before.play(LEFT).orElseThrow().after();

        assertThat(game.won()).isEqualTo(won);
        assertThat(game.over()).isEqualTo(over);
        assertThat(game.play(RIGHT).isEmpty()).isEqualTo(over);
        assertThat(game.score() - before.score()).isBetween(2048L, rules.chainsMerges() ? 2052L : 2048L);
    }

    @ParameterizedTest
    @CsvSource({"2x2, 16", "2x4, 256", "3x3, 512", "3x4, 2048", "8x8, 2048"})
    void smallBoardsHaveSmallerGoals(String size, long goal) {
        assertThat(Game.start(Rules.CLASSIC, Size.parse(size), 1).goal()).isEqualTo(goal);
    }

    @Test
    void aPositionThatHoldsTheGoalHasNone() {
        Game game = Game.from(Rules.HARD, Board.parse("16 0/0 0"), 0, 1);

        assertThat(game.goal()).isZero();
        assertThat(game.over()).isFalse();
    }

    @Test
    void aMoveThatChangesNothingIsNoMove() {
        assertThat(Game.from(Rules.CLASSIC, Board.parse("2 0/4 0"), 0, 1).play(LEFT))
                .isEmpty();
    }

    @Test
    void reachingTheGoalAndJammingIsAWin() {
        Game game = Game.from(Rules.CLASSIC, Board.parse("8 8/4 8"), 0, 1)
                .replay(new Move(LEFT, new Tile(new Cell(0, 1), 2), 0))
                .after();

        assertThat(game.won()).isTrue();
        assertThat(game.over()).isTrue();
    }

    @Property(seed = "1", tries = 20)
    void aHistoryFindsEveryGameAfterAnyUndosAndBranches(@ForAll long seed) {
        Random random = new Random(seed);
        List<Game> line = new ArrayList<>(List.of(Game.start(Rules.CLASSIC, new Size(7, 7), seed)));
        History history = History.of(line.get(0));
        for (int step = 0; step < 1500; step++) {
            if (random.nextInt(150) == 0) {
                history = history.seek(random.nextInt(history.length() + 1));
                assertThat(history.current()).isEqualTo(line.get(history.cursor()));
            }
            Turn turn = history.current()
                    .play(Direction.values()[random.nextInt(4)])
                    .orElse(null);
            if (turn != null) {
                line.subList(history.cursor() + 1, line.size()).clear();
                line.add(turn.after());
                history = history.then(new Move(turn.direction(), turn.newTile(), Move.MAX_MILLIS));
            }
        }
        History whole = history;

        assertThat(IntStream.rangeClosed(0, whole.length())
                        .mapToObj(moves -> whole.seek(moves).current()))
                .isEqualTo(line);
        assertThat(whole.moveAt(0).millis()).isEqualTo(Move.MAX_MILLIS);
    }
}
