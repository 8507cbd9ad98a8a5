package dev.tilework.coach;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Solution;
import dev.tilework.coach.advice.Warning;
import dev.tilework.coach.board.Placeholders;
import dev.tilework.coach.exact.ExactPosition;
import dev.tilework.coach.exact.Tablebase;
import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.level.Levels;
import dev.tilework.coach.level.ModelPlayer;
import dev.tilework.coach.level.PlayedGame;
import dev.tilework.coach.network.NetworkLoader;
import dev.tilework.coach.rating.MoveRater;
import dev.tilework.coach.rating.Solved;
import dev.tilework.coach.review.Report;
import dev.tilework.coach.review.Reporter;
import dev.tilework.coach.review.Review;
import dev.tilework.coach.review.Reviewer;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * Rates positions, plays and reviews. Any number of threads may share a coach, and a hint never waits for a review or a
 * solve. It loads nothing and touches no file until it is asked something.
 */
public final class Coach {
    /** The most that the cache folder holds. The tables used longest ago make way for new ones. */
    public static final long CACHE_CAP_BYTES = 2_000_000_000;

    /** Boards of at most this many cells are solved whole. */
    public static final int MOST_CELLS_SOLVED = ExactPosition.MOST_CELLS;

    public static final long SMALLEST_GOAL = ExactPosition.SMALLEST_GOAL;
    public static final long LARGEST_GOAL = ExactPosition.LARGEST_GOAL;

    private static final long SMALLEST_GOAL_OFFERED = 32;
    private static final double SOLVING_SHARE_OF_REVIEW = 0.95;

    private final NetworkLoader networks = new NetworkLoader();
    private final Levels levels = new Levels();
    private final Tablebase tablebase;

    /** Makes a coach that keeps its solved tables in this folder. */
    public Coach(Path cacheFolder) {
        this(new Tablebase(cacheFolder, CACHE_CAP_BYTES));
    }

    private Coach(Tablebase tablebase) {
        this.tablebase = tablebase;
    }

    /** Returns a coach that keeps its solved tables in memory only. */
    public static Coach withoutCache() {
        return new Coach(new Tablebase());
    }

    /** Loads what advice on such a board will need, so that the advice need not wait for it. */
    public void prepare(Board board, Rules rules) {
        hint(board, rules, Budget.nodes(0));
    }

    /** Answers within the budget. It uses the tables that there are, and solves nothing. */
    public Advice hint(Board board, Rules rules, Budget budget) {
        return rater().rate(board, rules, budget);
    }

    /**
     * Answers for a level, in a few milliseconds and without the large network. For best play, and where levels do not
     * serve, it is the plain hint, which alone uses the budget.
     */
    public Advice hint(Board board, Rules rules, Level level, Home home, Budget budget) {
        return level instanceof Level.Rated rated && Levels.serve(board, rules)
                ? levels.advise(board, rules, rated, home)
                : hint(board, rules, budget);
    }

    /**
     * Returns the level that a player had best be answered at: their own, but best play where levels do not serve, far
     * beyond their level, and in an exact endgame. It may look into the cache folder.
     */
    public Level levelFor(Board board, Rules rules, Level own) {
        boolean serves = own instanceof Level.Rated rated
                && Levels.serve(board, rules)
                && !Levels.isFarBeyond(board, rated)
                && ExactPosition.all(board, rules).stream()
                        .noneMatch(position -> tablebase.costToSolve(position).seconds() <= MoveRater.QUICK_SECONDS
                                || tablebase.lookUp(position).isPresent());
        return serves ? own : Level.BEST;
    }

    /**
     * Returns the moves that a coach would stop, if there are any and levels serve. Best play gets the highest level's
     * warnings. After its first answer for a level it takes about a millisecond, and touches no file.
     */
    public Optional<Warning> warning(Board board, Rules rules, Level level, Home home) {
        Level.Rated rated = level instanceof Level.Rated own ? own : new Level.Rated(Level.Rated.HIGHEST);
        return Levels.serve(board, rules) ? levels.warning(board, rules, rated, home) : Optional.empty();
    }

    /** Gives the considered answer, which a review gives too: it solves what is quick, and searches deeply. */
    public Optional<Advice> study(Board board, Rules rules, Progress progress) {
        return rater().study(board, rules, progress);
    }

    /** Studies an endgame for a given goal, however long its solve takes. Where there is no such endgame, it just studies. */
    public Optional<Advice> study(Board board, Rules rules, long goal, Progress progress) {
        Optional<ExactPosition> endgame = endgame(board, rules, goal);
        return endgame.isPresent()
                ? rater().study(board, rules, endgame.get(), progress)
                : study(board, rules, progress);
    }

    /** Gives the considered answer without any solved table, and so with no exact figure. */
    public Advice estimate(Board board, Rules rules) {
        return rater().estimate(board, rules);
    }

    /** Solves a small board, or an endgame if that is quick, so that hints here are exact. */
    public void solveUnasked(Board board, Rules rules, Progress progress) {
        boolean small = board.size().cells() <= MOST_CELLS_SOLVED;
        rater().solveWithin(
                        small ? LongSolve.LONGEST_UNASKED_SECONDS : MoveRater.QUICK_SECONDS, board, rules, progress);
    }

    /**
     * Gives exact values alone, however long their solve takes. With no goal given, an endgame takes the largest that
     * need not wait to be asked. The result is empty if the position cannot be solved, or the solve is stopped.
     *
     * @throws UncheckedIOException if there is no room for the table
     */
    public Optional<Solution> solution(Board board, Rules rules, OptionalLong goal, Progress progress) {
        return (goal.isPresent()
                        ? endgame(board, rules, goal.getAsLong())
                        : truestInTime(holdingPlaceholders(board), rules))
                .flatMap(position -> solveOrFail(position, progress))
                .map(Solved::solution);
    }

    private Optional<ExactPosition> truestInTime(Board board, Rules rules) {
        return Stream.concat(ExactPosition.all(board, rules).stream(), ExactPosition.offTheChain(board, rules).stream())
                .filter(position -> !position.isEndgame()
                        || tablebase.lookUp(position).isPresent()
                        || tablebase.costToSolve(position).seconds() <= LongSolve.LONGEST_UNASKED_SECONDS)
                .findFirst();
    }

    /** Returns the solve that would make the answers here exact or truer, if there is one that a study leaves undone. */
    public Optional<LongSolve> longSolve(Board board, Rules rules) {
        return ExactPosition.all(holdingPlaceholders(board), rules).stream()
                .takeWhile(position -> tablebase.lookUp(position).isEmpty())
                .map(position -> new LongSolve(position, tablebase.costToSolve(position)))
                .takeWhile(solve -> solve.seconds() > MoveRater.QUICK_SECONDS)
                .filter(solve -> solve.bytes() <= CACHE_CAP_BYTES)
                .reduce((truer, shorter) -> shorter);
    }

    /** Returns the solve that a study for this goal would wait for, unless it is quick. */
    public Optional<LongSolve> longSolve(Board board, Rules rules, long goal) {
        return endgame(board, rules, goal)
                .filter(position -> tablebase.lookUp(position).isEmpty())
                .map(position -> new LongSolve(position, tablebase.costToSolve(position)))
                .filter(solve -> solve.seconds() > MoveRater.QUICK_SECONDS);
    }

    /** Returns the goals that can be chosen on a board, largest first: those whose tables the cache can hold. */
    public List<Goal> goals(Board board, Rules rules) {
        Board held = holdingPlaceholders(board);
        return ExactPosition.offTheChain(held, rules).stream()
                .filter(position -> position.goal() >= SMALLEST_GOAL_OFFERED
                        && tablebase.costToSolve(position).bytes() <= CACHE_CAP_BYTES)
                .map(position -> Goal.on(held, position.goal()))
                .filter(goal -> goal.makesSenseOn(held))
                .toList();
    }

    /**
     * Returns a board with a chain of different tiles in place of several equal huge ones, which experts write for tiles
     * that are held. Any other board stays as it is. The coach reads every board in this way.
     */
    public static Board holdingPlaceholders(Board board) {
        return Placeholders.filledIn(board);
    }

    private static Optional<ExactPosition> endgame(Board board, Rules rules, long goal) {
        return ExactPosition.endgame(holdingPlaceholders(board), rules, goal);
    }

    /**
     * Returns whether the solve finished, which it does unless it is stopped.
     *
     * @throws UncheckedIOException if there is no room for its table
     */
    public boolean solve(LongSolve solve, Progress progress) {
        return solveOrFail(solve.position(), progress).isPresent();
    }

    private Optional<Solved> solveOrFail(ExactPosition position, Progress progress) {
        try {
            return tablebase.solveOrFail(position, progress).map(values -> new Solved(position, values));
        } catch (IOException noRoom) {
            throw new UncheckedIOException(noRoom);
        }
    }

    /** Returns a player for one thread, which spends about this much on a move. */
    public Player player(Budget mean) {
        return new Player(rater(), mean);
    }

    /**
     * Reviews the moves before the history's cursor. A small board is solved first, if that need not wait to be asked.
     * The result is empty if the review is stopped.
     */
    public Optional<Review> review(History history, Progress progress) {
        Game start = history.start();
        double solvingShare = 0;
        if (start.board().size().cells() <= MOST_CELLS_SOLVED) {
            solvingShare = longSolve(start.board(), start.rules()).isPresent() ? SOLVING_SHARE_OF_REVIEW : 0;
            solveUnasked(start.board(), start.rules(), progress.between(0, solvingShare));
        }
        return new Reviewer(rater()).review(history, progress.between(solvingShare, 1));
    }

    /** Returns a player of a level, for one game of 4x4. It builds in the corner that holds the largest tile, else the given one. */
    public ModelPlayer modelPlayer(Level.Rated level, Rules rules, Optional<Corner> corner, long seed) {
        return levels.player(level, rules, corner, seed);
    }

    /** Returns the level that a game was played at, without a review, unless levels do not serve or too few moves tell. */
    public Optional<Level.Rated> levelOf(PlayedGame game) {
        return levels.levelOf(game);
    }

    /** Reviews a game for a level, or for best play where levels do not serve. The result is empty if it is stopped. */
    public Optional<Report> report(PlayedGame game, Level level, Progress progress) {
        return new Reporter(levels, game).report(level, part -> review(game.history(), part), progress);
    }

    /** Reviews a game for the level that it was played at. */
    public Optional<Report> reportAtOwnLevel(PlayedGame game, Progress progress) {
        Reporter reporter = new Reporter(levels, game);
        return reporter.report(reporter.ownLevel(), part -> review(game.history(), part), progress);
    }

    /** Deletes what a solve left in the cache folder when its process was killed. */
    public void sweepCache() {
        tablebase.sweep();
    }

    /** Returns the size of the tables in the cache folder, and of what killed solves left there. */
    public long cacheBytes() {
        return tablebase.bytes();
    }

    public void clearCache() {
        tablebase.clear();
    }

    private MoveRater rater() {
        return new MoveRater(networks, tablebase);
    }
}
