package dev.tilework.coach.rating;

import dev.tilework.coach.Coach;
import dev.tilework.coach.Players;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.network.NetworkLoader;
import dev.tilework.coach.search.Estimate;
import dev.tilework.coach.search.Estimator;
import dev.tilework.grid.Size;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Holds what the coach says with the formula alone against the exact values of small boards. Argument: a folder. */
public final class FormulaBenchmark {
    private static final int GAMES = 60;
    private static final int MOVES_APART = 5;
    private static final double[] SLIPS = {1, 0.1, 0.02};
    private static final Budget BUDGET = Budget.nodes(3000);

    /** A move whose rating is this share of the best one's, or less, looks bad to the formula. */
    private static final double LOOKS_BAD = 0.9;

    private FormulaBenchmark() {}

    public static void main(String[] args) {
        Coach coach = new Coach(Path.of(args[0]));
        for (Size size : List.of(new Size(2, 4), new Size(3, 3))) {
            coach.solveUnasked(Game.start(Rules.CLASSIC, size, 0).board(), Rules.CLASSIC, Progress.UNWATCHED);
            Estimator estimator = new Estimator(new NetworkLoader());
            Map<String, IntSummaryStatistics> errors = new TreeMap<>();
            for (int seed = 0; seed < GAMES; seed++) {
                History game = Players.play(
                        Game.start(Rules.CLASSIC, size, seed),
                        Players.slipping(Players.searching(coach, BUDGET), SLIPS[seed % SLIPS.length]),
                        Integer.MAX_VALUE);
                for (int move = seed % MOVES_APART; move < game.cursor(); move += MOVES_APART) {
                    Board board = game.seek(move).current().board();
                    Estimate estimate = estimator.everyMove(board, Rules.CLASSIC, BUDGET);
                    compare(
                            new EstimatedAdvice(board, Rules.CLASSIC, estimate).advice(),
                            coach.hint(board, Rules.CLASSIC, BUDGET),
                            errors);
                }
            }
            errors.forEach((kind, truth) -> System.out.printf(
                    "%s, %s: %.1f%% of %d are errors%n", size, kind, 100 * truth.getAverage(), truth.getCount()));
        }
    }

    private static void compare(Advice byFormula, Advice exact, Map<String, IntSummaryStatistics> errors) {
        double best = byFormula.moves().get(0).value();
        for (RatedMove move : byFormula.moves()) {
            String kind = byFormula
                    .grade(move.direction())
                    .map(grade -> grade.isError() ? "graded as errors" : "graded best")
                    .orElse(
                            move.value() <= LOOKS_BAD * best
                                    ? "ungraded, rated a tenth below the best"
                                    : "ungraded, others");
            errors.computeIfAbsent(kind, same -> new IntSummaryStatistics())
                    .accept(exact.grade(move.direction()).orElseThrow().isError() ? 1 : 0);
        }
    }
}
