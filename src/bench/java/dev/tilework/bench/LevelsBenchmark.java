package dev.tilework.bench;

import dev.tilework.Games;
import dev.tilework.coach.Coach;
import dev.tilework.coach.Players;
import dev.tilework.coach.level.Home;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Turn;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How fast the levels answer, whether model players score their level, and where always taking the hint leads. */
public final class LevelsBenchmark {
    private static final int GAMES = 200;
    private static final int CASUAL = 7000;
    private static final int LONGEST = 100_000;

    /** By this move every game has made 2048, or never will. */
    private static final int MOVES_TO_WIN = 1150;

    private final Coach coach = Coach.withoutCache();
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

    private LevelsBenchmark() {}

    public static void main(String[] args) {
        LevelsBenchmark benchmark = new LevelsBenchmark();
        benchmark.speed();
        IntStream.of(2000, CASUAL, 20_000, 60_000, 100_000).forEach(benchmark::modelPlayer);
        benchmark.alwaysHinted();
        benchmark.blind("random keys", Players.random());
        benchmark.blind("a loop of three keys", Players.cornerHabit());
    }

    /** The times are the thread's own, and so leave out what else the machine does. */
    private void speed() {
        Game spot = Game.from(Rules.CLASSIC, Board.parse("0 0 0 2/2 0 0 4/0 0 4 16/512 128 64 16"), 0, 1);
        System.out.printf(
                "The first hint, with all that it loads: %.0f ms%n", millis(() -> Players.advice(coach, spot, CASUAL)));
        History game = play(1, Players.atLevel(coach, 60_000, 1), 1000);
        System.out.printf(
                "The first review, of %,d moves: %.0f ms%n",
                game.cursor(),
                millis(() -> coach.reportAtOwnLevel(Games.unaided(game), Progress.UNWATCHED)
                        .orElseThrow()
                        .turningPoints(game)));
        System.out.printf("That game's level alone: %.0f ms%n", millis(() -> coach.levelOf(Games.unaided(game))));
        double[] hints = IntStream.range(0, game.cursor())
                .mapToObj(move -> game.seek(move).current())
                .mapToDouble(position -> millis(() -> Players.advice(coach, position, CASUAL)))
                .sorted()
                .toArray();
        System.out.printf(
                "A position's chances and warnings: %.2f ms in the middle, %.2f ms at the 99th percentile%n",
                hints[hints.length / 2], hints[hints.length * 99 / 100]);
    }

    private void modelPlayer(int level) {
        List<History> games = IntStream.rangeClosed(1, GAMES)
                .mapToObj(seed -> play(seed, Players.atLevel(coach, level, seed), LONGEST))
                .toList();
        System.out.printf(
                "Level %,d: mean score %,.0f, largest tile in a corner on %.0f%% of boards, up in %.1f%% of moves%n",
                level,
                games.stream()
                        .mapToLong(game -> game.current().score())
                        .average()
                        .orElseThrow(),
                percent(
                        turns(games).filter(turn -> turn.before().board().topTile() >= 64),
                        turn -> Home.held(turn.before().board()).isPresent()),
                percent(turns(games), turn -> turn.direction() == Direction.UP));
    }

    private void alwaysHinted() {
        List<History> games = IntStream.rangeClosed(1, GAMES)
                .mapToObj(seed -> play(seed, Players.advised(coach, CASUAL), MOVES_TO_WIN))
                .toList();
        System.out.printf(
                "Level %,d's hint, always: 2048 in %.1f%% of games, largest tile in a corner on %.1f%% of boards from 64 up%n",
                CASUAL,
                percent(games.stream(), game -> game.current().won()),
                percent(
                        turns(games).map(turn -> turn.before().board()).filter(board -> board.topTile() >= 64),
                        board -> Home.held(board).isPresent()));
    }

    private void blind(String name, Function<Game, Direction> player) {
        IntSummaryStatistics levels = IntStream.rangeClosed(1, GAMES)
                .map(seed -> coach.levelOf(Games.unaided(play(seed, player, LONGEST)))
                        .orElseThrow()
                        .score())
                .summaryStatistics();
        System.out.printf(
                "The level of %s: %,.0f on average, %,d at most%n", name, levels.getAverage(), levels.getMax());
    }

    private static Stream<Turn> turns(List<History> games) {
        return games.stream()
                .flatMap(game -> Stream.iterate(
                                game.seek(0), at -> at.cursor() < game.cursor(), at -> at.seek(at.cursor() + 1))
                        .map(at -> at.nextTurn().orElseThrow()));
    }

    private static <T> double percent(Stream<T> all, Predicate<T> counted) {
        return all.mapToInt(each -> counted.test(each) ? 100 : 0).average().orElseThrow();
    }

    private static History play(int seed, Function<Game, Direction> player, int moves) {
        return Players.play(Game.start(Rules.CLASSIC, Games.FOUR, seed), player, moves);
    }

    private double millis(Supplier<?> work) {
        long before = threads.getCurrentThreadCpuTime();
        Objects.requireNonNull(work.get());
        return (threads.getCurrentThreadCpuTime() - before) / 1e6;
    }
}
