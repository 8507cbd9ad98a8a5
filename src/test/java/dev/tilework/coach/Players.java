package dev.tilework.coach;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;

import dev.tilework.Games;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.level.ModelPlayer;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;

/** Players of different strengths, for the coach's tests and benchmarks. */
public final class Players {
    private static final List<Direction> CORNER_HABIT = List.of(DOWN, LEFT, RIGHT, UP);

    private Players() {}

    public static Function<Game, Direction> random() {
        return Games::anyMove;
    }

    /** Plays as a beginner is told to: down and left in turn, right if neither moves, and up only if it must. */
    public static Function<Game, Direction> cornerHabit() {
        return game -> Stream.concat(Stream.of(CORNER_HABIT.get(game.moves() % 2)), CORNER_HABIT.stream())
                .filter(move -> game.board().move(move).moved())
                .findFirst()
                .orElseThrow();
    }

    public static Function<Game, Direction> coached(Player player) {
        return game -> player.choose(game.board(), game.rules()).orElseThrow();
    }

    /** Plays one game as a person of this level would. */
    public static Function<Game, Direction> atLevel(Coach coach, int level, long seed) {
        ModelPlayer player = coach.modelPlayer(new Level.Rated(level), Rules.CLASSIC, Optional.empty(), seed);
        return game -> player.choose(game.board()).orElseThrow();
    }

    /** Always takes the hint for a level. */
    public static Function<Game, Direction> advised(Coach coach, int level) {
        return game -> advice(coach, game, level).best().orElseThrow();
    }

    /** Returns the hint for a player of a level who builds at the bottom left. */
    public static Advice advice(Coach coach, Game game, int level) {
        Home home = Home.of(game.board(), Optional.of(Corner.BOTTOM_LEFT));
        return coach.hint(game.board(), game.rules(), new Level.Rated(level), home, Budget.nodes(0));
    }

    /** Follows the coach's hints, and so never waits for a solve. */
    public static Function<Game, Direction> searching(Coach coach, Budget budget) {
        return game -> coach.hint(game.board(), game.rules(), budget).best().orElseThrow();
    }

    /** Plays as the given player does, but for a share of the moves, which are the corner habit's. */
    public static Function<Game, Direction> slipping(Function<Game, Direction> player, double share) {
        return game -> new SplittableRandom(game.seed() * 1_000_003 + game.moves()).nextDouble() < share
                ? cornerHabit().apply(game)
                : player.apply(game);
    }

    /** Plays until the game ends or has this many moves. */
    public static History play(Game start, Function<Game, Direction> player, int moves) {
        History history = History.of(start);
        while (history.cursor() < moves && !history.current().over()) {
            history = then(history, player.apply(history.current()));
        }
        return history;
    }

    public static History then(History history, Direction move) {
        return history.then(
                new Move(move, history.current().play(move).orElseThrow().newTile(), 0));
    }
}
