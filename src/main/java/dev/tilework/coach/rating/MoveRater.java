package dev.tilework.coach.rating;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.Placeholders;
import dev.tilework.coach.board.Races;
import dev.tilework.coach.exact.ExactPosition;
import dev.tilework.coach.exact.Tablebase;
import dev.tilework.coach.network.NetworkLoader;
import dev.tilework.coach.search.Estimate;
import dev.tilework.coach.search.Estimator;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Rates the moves of a position, exactly where a table has it and by search elsewhere. One rater serves one thread. */
public final class MoveRater {
    public static final double QUICK_SECONDS = Tablebase.QUICK_SECONDS;

    private static final Budget STUDY = Budget.nodes(80_000);

    /** Added to the points still to come, this keeps a slip from counting for much when the game is all but over. */
    private static final double POINTS_FLOOR = 50;

    private final Estimator estimator;
    private final Tablebase tablebase;

    public MoveRater(NetworkLoader networks, Tablebase tablebase) {
        this.estimator = new Estimator(networks);
        this.tablebase = tablebase;
    }

    /** Loads the network that a search from this board needs. */
    public void prepare(Board board, Rules rules) {
        estimator.prepare(board, rules);
    }

    /** Rates every move, from the tables that there are. */
    public Advice rate(Board board, Rules rules, Budget budget) {
        return holdingPlaceholders(board, held -> rateAsItIs(held, rules, budget));
    }

    private static Advice holdingPlaceholders(Board board, Function<Board, Advice> rating) {
        return Placeholders.on(board)
                .flatMap(placeholders ->
                        PlaceholderAdvice.of(board, placeholders, rating.apply(placeholders.filledIn())))
                .orElseGet(() -> rating.apply(board));
    }

    private Advice rateAsItIs(Board board, Rules rules, Budget budget) {
        Optional<Solved> solved = lookUp(ExactPosition.all(board, rules));
        if (solved.isPresent() && !solved.get().position().isEndgame()) {
            return withWinsFirst(board, rules, perfectPlay(solved.get().moves()));
        }
        Estimate estimate = estimator.everyMove(board, rules, budget);
        return withWinsFirst(
                board,
                rules,
                solved.map(endgame -> new EndgameAdvice(board, rules, endgame, estimate))
                        .filter(EndgameAdvice::isWorthHolding)
                        .map(EndgameAdvice::advice)
                        .orElseGet(() -> new EstimatedAdvice(board, rules, estimate).advice()));
    }

    /** Finds the best move alone, which takes less search than rating them all. */
    public Optional<Direction> choose(Board board, Rules rules, Budget budget) {
        boolean winnable = Directions.ALL.stream().anyMatch(move -> Races.isWonBy(move, board, rules));
        if (winnable
                || (!estimator.hasDigest(board, rules)
                        && lookUp(ExactPosition.all(board, rules)).isPresent())) {
            return rate(board, rules, budget).best();
        }
        return estimator.contenders(board, rules, budget).bestFirst().stream().findFirst();
    }

    /** Gives the considered answer, which depends on nothing but the position and the tables that there are. */
    public Optional<Advice> study(Board board, Rules rules, Progress progress) {
        return solveWithin(QUICK_SECONDS, board, rules, progress)
                ? Optional.of(rate(board, rules, STUDY))
                : Optional.empty();
    }

    /** Studies an endgame for its own sake: the exact chances stand even where free play would do better. */
    public Optional<Advice> study(Board board, Rules rules, ExactPosition endgame, Progress progress) {
        Optional<Map<Direction, Double>> values = tablebase.solve(endgame, progress);
        if (values.isEmpty()) {
            return study(board, rules, progress);
        }
        Solved solved = new Solved(endgame, values.get());
        return Optional.of(holdingPlaceholders(
                board,
                held -> new EndgameAdvice(held, rules, solved, estimator.everyMove(held, rules, STUDY)).advice()));
    }

    /** Searches as deeply as a study, and looks into no table. */
    public Advice estimate(Board board, Rules rules) {
        return holdingPlaceholders(
                board,
                held -> withWinsFirst(
                        held,
                        rules,
                        new EstimatedAdvice(held, rules, estimator.everyMove(held, rules, STUDY)).advice()));
    }

    /** Solves the truest game of a position that takes at most so long, and returns whether to go on. */
    public boolean solveWithin(double seconds, Board board, Rules rules, Progress progress) {
        return solveFirst(position -> tablebase.costToSolve(position).seconds() <= seconds, board, rules, progress);
    }

    /**
     * Solves what pays off over a run of moves, and returns whether to go on. The last stretch of a large endgame is
     * quick too, but its table serves only once, and such solves would take most of a long game's time.
     */
    public boolean solveInPassing(Board board, Rules rules, Progress progress) {
        return solveFirst(tablebase::isQuickAsAWhole, board, rules, progress);
    }

    /** Solves what {@link #choose} can use, which is nothing where it has a digest. */
    public void solveToChoose(Board board, Rules rules, Progress progress) {
        if (!estimator.hasDigest(board, rules)) {
            solveInPassing(board, rules, progress);
        }
    }

    private boolean solveFirst(Predicate<ExactPosition> affordable, Board board, Rules rules, Progress progress) {
        for (ExactPosition position : ExactPosition.all(Placeholders.filledIn(board), rules)) {
            if (tablebase.lookUp(position).isPresent()) {
                break;
            }
            if (affordable.test(position)) {
                return tablebase.solve(position, progress).isPresent() || progress.advance(1);
            }
        }
        return progress.advance(0);
    }

    /** Returns how many nodes all searches so far have visited. */
    public long nodes() {
        return estimator.nodes();
    }

    private Optional<Solved> lookUp(List<ExactPosition> truestFirst) {
        return truestFirst.stream()
                .flatMap(position -> tablebase.lookUp(position).map(values -> new Solved(position, values)).stream())
                .findFirst();
    }

    private static Advice perfectPlay(List<RatedMove> moves) {
        return new Advice(moves, Advice.Unit.POINTS, Shares.of(moves, POINTS_FLOOR));
    }

    /** Nothing is better than winning a race, and a move that passes the win up is at least a mistake. */
    private static Advice withWinsFirst(Board board, Rules rules, Advice advice) {
        if (advice.moves().stream().noneMatch(move -> Races.isWonBy(move.direction(), board, rules))) {
            return advice;
        }
        double winningValue = advice.unit() == Advice.Unit.RATING
                ? EstimatedAdvice.TOP_RATING
                : advice.moves().get(0).value();
        List<RatedMove> wins = new ArrayList<>();
        List<RatedMove> others = new ArrayList<>();
        Map<Direction, Double> shares = new EnumMap<>(Direction.class);
        for (RatedMove move : advice.moves()) {
            if (Races.isWonBy(move.direction(), board, rules)) {
                wins.add(new RatedMove(move.direction(), winningValue, new Outlook.WinsRace()));
                shares.put(move.direction(), 0.0);
            } else {
                others.add(move);
                double share = advice.sharesLost().getOrDefault(move.direction(), 0.0);
                shares.put(move.direction(), Math.max(share, Grade.MISTAKE.leastShare()));
            }
        }
        wins.addAll(others);
        return new Advice(wins, advice.unit(), shares);
    }
}
