package dev.tilework.coach.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.Coach;
import dev.tilework.coach.Players;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LevelsTest {
    private static final Level.Rated CASUAL = new Level.Rated(7000);
    private static final String ORDERLY = "0 0 0 2/2 0 0 4/0 0 4 16/512 128 64 16";

    private final Coach coach = Coach.withoutCache();

    @Test
    void liftingTheLargestTileOutOfItsCornerIsWarnedOfAndCostsMuch() {
        Advice advice = advise(ORDERLY, Rules.CLASSIC, CASUAL);
        assertThat(advice.warned()).containsExactly(Direction.UP);
        assertThat(advice.grade(Direction.UP).orElseThrow()).isGreaterThanOrEqualTo(Grade.MISTAKE);
        assertThat(advice.moves().get(0).outlook()).isInstanceOfSatisfying(Outlook.OwnChance.class, own -> {
            assertThat(own.tile()).isEqualTo(1024);
            assertThat(own.chance()).isBetween(0.2, 0.7);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {3000, 7000, 20_000})
    void aMergeIsAdvisedOverMovesThatOnlyWait(int level) {
        assertThat(advise(ORDERLY, Rules.CLASSIC, new Level.Rated(level)).best())
                .contains(Direction.DOWN);
    }

    @ParameterizedTest
    @ValueSource(ints = {1000, 3000, 7000, 20_000, 100_000})
    void nothingInTheOpeningIsAnErrorOrWarnedOf(int level) {
        for (String board : List.of("0 0 0 0/0 0 0 0/0 0 2 2/0 0 0 0", "0 0 0 0/4 0 0 2/4 4 0 0/4 2 0 0")) {
            Advice advice = advise(board, Rules.CLASSIC, new Level.Rated(level));
            assertThat(advice.sharesLost().values())
                    .noneMatch(share -> Grade.of(share).isError());
            assertThat(advice.warned()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0 0 0 0/2 0 0 0/4 2 0 0/1024 512 512 2, 3000",
        "0 0 2 0/0 0 0 4/0 0 2 2/1024 512 256 256, 10000",
        "0 0 0 2/0 0 0 2/0 4 64 64/1024 512 256 128, 20000",
        "0 0 0 2/0 0 0 2/0 4 512 512/8192 4096 2048 1024, 100000"
    })
    void aChainThatIsAboutToFoldIsAllButCertain(String board, int level) {
        Advice advice = advise(board, Rules.CLASSIC, new Level.Rated(level));

        assertThat(advice.moves().get(0).value()).isGreaterThan(0.9);
        assertThat(advice).isEqualTo(advise(board, Rules.CLASSIC, new Level.Rated(level)));
    }

    @ParameterizedTest
    @CsvSource({
        "2 8 2 0/8 4 2 0/32 32 8 0/512 2 512 8, 3000",
        "4 8 2 0/2 8 2 0/8 4096 4 8/4096 128 0 0, 7000",
        "4 4 0 0/4 128 2 2/16 128 512 256/4096 2048 1024 8, 3000"
    })
    void tilesThatAddUpToTheGoalButAreStuckGiveLittleChance(String board, int level) {
        assertThat(advise(board, Rules.CLASSIC, new Level.Rated(level))
                        .moves()
                        .get(0)
                        .value())
                .isLessThan(0.25);
    }

    @Test
    void aBetterPlayerHasABetterChance() {
        assertThat(Stream.of(1000, 3000, 7000, 20_000)
                        .map(score -> advise(ORDERLY, Rules.CLASSIC, new Level.Rated(score))
                                .moves()
                                .get(0)
                                .value()))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void theAdviceTurnsWithTheBoard() {
        Advice turned = advise("512 0 2 0/128 0 0 0/64 4 0 0/16 16 4 2", Rules.CLASSIC, CASUAL);
        assertThat(turned.warned()).containsExactly(Direction.RIGHT);
        assertThat(turned.moves().stream().map(RatedMove::value))
                .containsExactlyElementsOf(advise(ORDERLY, Rules.CLASSIC, CASUAL).moves().stream()
                        .map(RatedMove::value)
                        .toList());
    }

    @Test
    void theGoalIsNeverBelowTheLevelsUsualTile() {
        assertThat(Levels.goal(Board.parse("2 0 0 0/0 0 0 0/0 0 0 0/4 0 0 0"), Rules.CLASSIC, CASUAL))
                .isEqualTo(512);
    }

    @Test
    void winningARaceComesBeforeTheCorner() {
        Advice advice = advise("0 0 0 0/0 0 0 0/1024 2 0 0/1024 4 8 2", Rules.HARD, CASUAL);
        assertThat(advice.moves().subList(0, 2)).allMatch(move -> move.outlook() instanceof Outlook.WinsRace);
        assertThat(advice.warned()).doesNotContain(Direction.UP, Direction.DOWN);
    }

    @Test
    void allThroughAGameTheBestMoveIsNotWarnedOfAndALargerLossGetsNoKinderGrade() {
        History game = Players.play(Game.start(Rules.CLASSIC, Games.FOUR, 3), Players.cornerHabit(), 1000);
        for (int move = 0; move < game.cursor(); move++) {
            Advice advice = Players.advice(coach, game.seek(move).current(), 3000);
            assertThat(advice.warned()).doesNotContain(advice.best().orElseThrow());
            assertThat(advice.moves().stream()
                            .map(rated -> advice.grade(rated.direction()).orElseThrow()))
                    .isSorted();
            assertThat(advice.moves().stream().map(rated -> rated.outlook() instanceof Outlook.LosesByForce))
                    .isSorted();
        }
    }

    @Test
    void hintsThatAreAlwaysTakenMake1024InTheCorner() {
        Board end = Players.play(Game.start(Rules.CLASSIC, Games.FOUR, 1), Players.advised(coach, 7000), 520)
                .current()
                .board();
        assertThat(end.valueAt(Corner.BOTTOM_LEFT.cell(Games.FOUR))).isEqualTo(1024);
    }

    @ParameterizedTest
    @ValueSource(ints = {2000, 7000})
    void aModelPlayerScoresAboutItsLevel(int level) {
        assertThat(games(level, 60)
                        .mapToLong(game -> game.current().score())
                        .average()
                        .orElseThrow())
                .isBetween(0.8 * level, 1.2 * level);
    }

    @Test
    void novicesWanderAndBetterPlayersAllButNeverPressUp() {
        assertThat(shareOfUp(1500)).isGreaterThan(0.15);
        assertThat(shareOfUp(7000)).isLessThan(0.02);
    }

    @Test
    void aSeedGivesTheSameGame() {
        assertThat(games(20_000, 1).map(History::current).toList())
                .isEqualTo(games(20_000, 1).map(History::current).toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {5000, 15_000})
    void tenGamesTellAPlayersLevel(int level) {
        List<Level.Rated> found = games(level, 10)
                .map(game -> coach.levelOf(Games.unaided(game)).orElseThrow())
                .toList();
        assertThat(Level.Rated.combining(found).score()).isBetween(level * 3 / 4, level * 4 / 3);
    }

    @Test
    void movesThatWereNotThePlayersAreNoEvidence() {
        History helped = Players.play(
                Game.start(Rules.CLASSIC, Games.FOUR, 1),
                game -> (game.moves() < 480 ? Players.advised(coach, 7000) : Players.random()).apply(game),
                1000);
        assertThat(coach.levelOf(new PlayedGame(helped, move -> move >= 480, true))
                        .orElseThrow()
                        .score())
                .isLessThan(2500);
        assertThat(coach.levelOf(new PlayedGame(helped, move -> false, true))).isEmpty();
    }

    @Test
    void aHintNeverRaisesTheLevelOfAFinishedGame() {
        assertThat(games(2000, 10)).allSatisfy(game -> {
            int alone = coach.levelOf(Games.unaided(game)).orElseThrow().score();

            assertThat(coach.levelOf(new PlayedGame(game, move -> true, true))
                            .orElseThrow()
                            .score())
                    .isLessThanOrEqualTo(alone);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "0 0 0 2/2 0 0 4/0 0 4 16/1024 128 64 16, classic, 7000",
        "0 0 0 2/2 0 0 4/0 0 4 16/4096 128 64 16, classic, best",
        "0 0 0 2/2 0 0 4/0 0 4 16/512 128 64 16, cascade, best",
        "0 0 2/2 0 4/64 16 4, classic, best"
    })
    void bestPlayAnswersWhereALevelHasNothingToSay(String board, String rules, String level) {
        assertThat(coach.levelFor(Board.parse(board), Rules.parse(rules), CASUAL))
                .hasToString(level);
    }

    @Test
    void bestPlayAnswersInAnExactEndgame() {
        Board endgame = Board.parse("8192 4096 2048 1024/64 128 256 512/4 2 2 2/2 2 0 0");
        assertThat(coach.levelFor(endgame, Rules.CLASSIC, new Level.Rated(100_000)))
                .isEqualTo(Level.BEST);
    }

    private double shareOfUp(int level) {
        return games(level, 5)
                .flatMapToInt(game -> IntStream.range(0, game.cursor())
                        .map(move -> game.moveAt(move).direction() == Direction.UP ? 1 : 0))
                .average()
                .orElseThrow();
    }

    private Stream<History> games(int level, int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(seed -> Players.play(
                        Game.start(Rules.CLASSIC, Games.FOUR, seed), Players.atLevel(coach, level, seed), 10_000));
    }

    private Advice advise(String text, Rules rules, Level level) {
        Board board = Board.parse(text);
        return coach.hint(board, rules, level, Home.of(board, Optional.empty()), Budget.nodes(0));
    }
}
