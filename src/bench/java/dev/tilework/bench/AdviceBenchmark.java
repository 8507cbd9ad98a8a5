package dev.tilework.bench;

import dev.tilework.Games;
import dev.tilework.coach.Coach;
import dev.tilework.coach.Players;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.level.Levels;
import dev.tilework.coach.review.Report;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Whether a level's advice helps simple players, and whether its chances and its idea of their level are true of them. */
public final class AdviceBenchmark {
    private static final int GAMES_UNAIDED = 400;
    private static final int GAMES = 100;
    private static final int SPOTS = 60;
    private static final int PLAYOUTS = 100;
    private static final int ONE_HINT_IN = 5;
    private static final int LONGEST = 100_000;

    private final Coach coach = Coach.withoutCache();
    private final SplittableRandom random = new SplittableRandom(1);
    private final Pupil pupil;
    private final List<History> unaided;
    private final int level;

    private AdviceBenchmark(Pupil pupil) {
        this.pupil = pupil;
        unaided = games(GAMES_UNAIDED, this::alone);
        level = (int) meanScore(unaided);
    }

    public static void main(String[] args) {
        for (Pupil pupil : Pupil.ALL) {
            AdviceBenchmark benchmark = new AdviceBenchmark(pupil);
            System.out.printf("%s, level %,d%n", pupil.name(), benchmark.level);
            benchmark.hints();
            benchmark.warnings();
            benchmark.chances();
            benchmark.level();
            benchmark.reasons();
        }
    }

    private void hints() {
        Function<Game, Direction> best = Players.searching(coach, Budget.nodes(3000));
        System.out.printf(
                "  one move in five hinted: %+.0f%%; by best play: %+.0f%%%n",
                gain(sometimes(Players.advised(coach, level))), gain(sometimes(best)));
    }

    private Function<Game, Direction> sometimes(Function<Game, Direction> hint) {
        return game -> random.nextInt(ONE_HINT_IN) == 0 ? hint.apply(game) : alone(game);
    }

    private void warnings() {
        IntSummaryStatistics stopped = new IntSummaryStatistics();
        double gain = gain(game -> {
            Set<Direction> warned = Players.advice(coach, game, level).warned();
            Direction meant = alone(game);
            stopped.accept(warned.contains(meant) ? 100 : 0);
            return warned.contains(meant) ? pupil.choose(game.board(), warned, random) : meant;
        });
        System.out.printf(
                "  warned moves chosen again: %+.0f%%, at %.1f warnings in 100 moves%n", gain, stopped.getAverage());
    }

    private void chances() {
        DoubleSummaryStatistics off = new DoubleSummaryStatistics();
        for (History game : unaided.subList(0, SPOTS)) {
            int move = random.nextInt(game.cursor() / 3, game.cursor());
            Game spot = game.seek(move).current();
            Direction played = game.moveAt(move).direction();
            long goal = Levels.goal(spot.board(), spot.rules(), new Level.Rated(level));
            long made = IntStream.range(0, PLAYOUTS)
                    .filter(playout -> makes(goal, spot, played))
                    .count();
            off.accept(Math.abs(
                    Players.advice(coach, spot, level).of(played).orElseThrow().value() - (double) made / PLAYOUTS));
        }
        System.out.printf("  chances: %.1f points from %d playouts%n", 100 * off.getAverage(), PLAYOUTS);
    }

    private boolean makes(long goal, Game spot, Direction first) {
        Game game = Game.from(spot.rules(), spot.board(), 0, random.nextLong())
                .play(first)
                .orElseThrow()
                .after();
        while (!game.over() && game.board().topTile() < goal) {
            game = game.play(alone(game)).orElseThrow().after();
        }
        return game.board().topTile() >= goal;
    }

    private void level() {
        System.out.printf(
                "  one game's level: off by x%.2f; its score: x%.2f%n",
                factorOff(
                        game -> coach.levelOf(Games.unaided(game)).orElseThrow().score()),
                factorOff(game -> game.current().score()));
    }

    private double factorOff(ToDoubleFunction<History> guess) {
        return Math.exp(Math.sqrt(unaided.stream()
                .limit(GAMES)
                .mapToDouble(game -> Math.pow(Math.log(guess.applyAsDouble(game) / level), 2))
                .average()
                .orElseThrow()));
    }

    private void reasons() {
        IntSummaryStatistics explained = new IntSummaryStatistics();
        List<Integer> movesAfterTheTurn = new ArrayList<>();
        for (History game : unaided.subList(0, GAMES / 2)) {
            Report report = coach.report(Games.unaided(game), new Level.Rated(level), Progress.UNWATCHED)
                    .orElseThrow();
            report.review()
                    .errors()
                    .filter(move -> report.review().grade(move).orElseThrow() != Grade.INACCURACY)
                    .forEach(move ->
                            explained.accept(report.slip(game, move).fault().isPresent() ? 1 : 0));
            report.lostAt(game).ifPresent(slip -> movesAfterTheTurn.add(game.cursor() - 1 - slip.move()));
        }
        System.out.printf("  a reason for %d of %d mistakes and blunders%n", explained.getSum(), explained.getCount());
        System.out.printf(
                "  of %d games, %d turned at a move: %d at the last, %d in the last ten%n",
                GAMES / 2,
                movesAfterTheTurn.size(),
                movesAfterTheTurn.stream().filter(moves -> moves == 0).count(),
                movesAfterTheTurn.stream().filter(moves -> moves < 10).count());
    }

    private Direction alone(Game game) {
        return pupil.choose(game.board(), Set.of(), random);
    }

    private double gain(Function<Game, Direction> player) {
        return 100 * (meanScore(games(GAMES, player)) / level - 1);
    }

    private static List<History> games(int count, Function<Game, Direction> player) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(seed -> Players.play(Game.start(Rules.CLASSIC, Games.FOUR, seed), player, LONGEST))
                .toList();
    }

    private static double meanScore(List<History> games) {
        return games.stream()
                .mapToLong(game -> game.current().score())
                .average()
                .orElseThrow();
    }
}
