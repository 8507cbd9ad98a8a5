package dev.tilework.coach.level;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Warning;
import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.board.Races;
import dev.tilework.coach.level.model.Eye;
import dev.tilework.coach.level.model.Glance;
import dev.tilework.coach.level.model.LevelFormula;
import dev.tilework.coach.level.model.LevelNetwork;
import dev.tilework.coach.level.model.Lookahead;
import dev.tilework.coach.level.model.Mind;
import dev.tilework.coach.level.model.Traits;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/** All that the coach knows of levels. Each part loads when first needed, and threads may share it. */
public final class Levels {
    /** No model player was measured beyond a board whose tiles add up to this. */
    private static final long SUM_LIMIT = 30_000;

    private static final int FAR_BEYOND = 4;
    private static final long SMALLEST_FAR_TILE = 2048;

    private final ConcurrentMap<Eye, LevelNetwork> networks = new ConcurrentHashMap<>();
    private @Nullable PackedBoard boards;
    private @Nullable Glance glance;
    private @Nullable LevelFormula formula;

    /** Returns whether levels serve a position: 4x4, under a preset that merges once, and short of 32768. */
    public static boolean serve(Board board, Rules rules) {
        return board.size().equals(PackedBoard.FULL_SIZE)
                && !rules.chainsMerges()
                && board.tiles().stream().mapToLong(Tile::value).sum() < SUM_LIMIT;
    }

    /** Returns whether a level all but never gets this far, so that its chances here would say nothing. */
    public static boolean isFarBeyond(Board board, Level.Rated level) {
        return board.topTile() >= Math.max(SMALLEST_FAR_TILE, FAR_BEYOND * level.usualTile());
    }

    /** Returns the tile that chances are of: twice the largest that is there or one move away, and at least the usual one. */
    public static long goal(Board board, Rules rules, Level.Rated level) {
        long largest = 0;
        for (Direction move : Directions.ALL) {
            largest = Math.max(largest, board.move(move).board().topTile());
        }
        long goal = Math.max(level.usualTile(), 2 * largest);
        int winning = Races.winningExponent(board, rules);
        return winning == 0 ? goal : Math.min(goal, 1L << winning);
    }

    /** Rates the moves of a position that levels serve. */
    public Advice advise(Board board, Rules rules, Level.Rated level, Home home) {
        return weigh(board, rules, level, home).advice();
    }

    /** Returns the moves that {@link #advise} warns of. */
    public Optional<Warning> warning(Board board, Rules rules, Level.Rated level, Home home) {
        return weigh(board, rules, level, home).warning();
    }

    private LevelAdvice weigh(Board board, Rules rules, Level.Rated level, Home home) {
        LevelNetwork own = network(Eye.nearest(level.score()));
        Prospects prospects = new Prospects(boards(), own, network(Eye.MASTER), rules, home);
        Standing standing = new Standing(
                boards(), Standing.eyesFor(level).stream().map(this::network).toList(), rules, level);
        double finisher = Math.min(level.score(), Finish.STRONGEST_PLAYER);
        Finish finish =
                new Finish(boards(), whims -> mind(finisher, rules, whims), standing, home, rules.chanceOfFour());
        return new LevelAdvice(board, rules, level, home, prospects, standing, finish);
    }

    public ModelPlayer player(Level.Rated level, Rules rules, Optional<Corner> corner, long seed) {
        return new ModelPlayer(mind(level.score(), rules, new SplittableRandom(seed)), corner);
    }

    private Mind mind(double score, Rules rules, SplittableRandom whims) {
        Lookahead eye = new Lookahead(boards(), network(Eye.MASTER).lifespan(), rules.chanceOfFour());
        return new Mind(boards(), glance(), eye, Level.Rated.LADDER.style(score), whims);
    }

    /** Returns the level that a game's moves suggest, unless levels do not serve it or too few moves are evidence. */
    public Optional<Level.Rated> levelOf(PlayedGame played) {
        History history = played.history();
        Game game = history.start();
        if (!serve(game.board(), game.rules())) {
            return Optional.empty();
        }
        Traits traits = new Traits(boards(), network(Eye.MASTER).lifespan());
        HomeTracker homes = new HomeTracker();
        for (int move = 0; move < history.cursor() && serve(game.board(), game.rules()); move++) {
            Move made = history.moveAt(move);
            Home home = homes.next(game.board());
            if (played.ownMoves().test(move)) {
                traits.see(home.packed(game.board()), home.way(made.direction()), Directions.way(made.direction()));
            }
            game = game.replay(made).after();
        }
        return traits.areTelling() ? Optional.of(Level.Rated.near(meanScore(played, traits))) : Optional.empty();
    }

    /** Help lengthens a game, so the length of one that had help can only lower the estimate. */
    private double meanScore(PlayedGame played, Traits traits) {
        double byMoves = formula().level(traits.values(), OptionalLong.empty());
        if (!played.ranItsCourse()) {
            return byMoves;
        }
        double withLength = formula()
                .level(
                        traits.values(),
                        OptionalLong.of(played.history().current().score()));
        return played.hadHelp() ? Math.min(byMoves, withLength) : withLength;
    }

    private LevelNetwork network(Eye eye) {
        return networks.computeIfAbsent(eye, LevelNetwork::new);
    }

    private synchronized PackedBoard boards() {
        boards = boards != null ? boards : new PackedBoard();
        return boards;
    }

    private synchronized Glance glance() {
        glance = glance != null ? glance : new Glance();
        return glance;
    }

    private synchronized LevelFormula formula() {
        formula = formula != null ? formula : LevelFormula.shipped();
        return formula;
    }
}
