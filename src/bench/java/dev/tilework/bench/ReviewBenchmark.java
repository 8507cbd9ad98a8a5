package dev.tilework.bench;

import dev.tilework.Games;
import dev.tilework.coach.Coach;
import dev.tilework.coach.Players;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.review.Fault;
import dev.tilework.coach.review.Review;
import dev.tilework.coach.review.Verdict;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** How long reviews take, what accuracy different players get, and how many of their mistakes come with a reason. */
public final class ReviewBenchmark {
    private static final int GAMES = 10;
    private static final int MOST_MOVES = 1000;

    private final Coach coach = Coach.withoutCache();

    private ReviewBenchmark() {}

    public static void main(String[] args) {
        ReviewBenchmark benchmark = new ReviewBenchmark();
        for (Size size : List.of(Games.FOUR, new Size(2, 4), new Size(5, 5))) {
            Function<Game, Direction> coached = Players.coached(benchmark.coach.player(Budget.nodes(1500)));
            benchmark.review("random", size, Players.random());
            benchmark.review("corner habit", size, Players.cornerHabit());
            benchmark.review("coach, 1 in 10 by habit", size, Players.slipping(coached, 0.1));
            benchmark.review("coach", size, coached);
        }
    }

    private void review(String name, Size size, Function<Game, Direction> player) {
        DoubleSummaryStatistics accuracies = new DoubleSummaryStatistics();
        IntSummaryStatistics explained = new IntSummaryStatistics();
        long moves = 0;
        long testing = 0;
        long errors = 0;
        double millis = 0;
        for (int seed = 1; seed <= GAMES; seed++) {
            History game = Players.play(Game.start(Rules.CLASSIC, size, seed), player, MOST_MOVES);
            long start = System.nanoTime();
            Review review = coach.review(game, Progress.UNWATCHED).orElseThrow();
            millis += Samples.millisSince(start);
            moves += review.moves();
            testing += review.testingMoves().count();
            errors += review.errors().count();
            review.accuracy().ifPresent(accuracies::accept);
            review.errors()
                    .filter(move -> review.grade(move).orElseThrow() != Grade.INACCURACY)
                    .forEach(move -> explained.accept(hasReason(game, review.verdict(move), move) ? 1 : 0));
        }
        System.out.printf(
                "%s, %s: %,d moves at %.1f ms each, %d%% of %d testing ones sound; accuracy %s; a reason for %d of %d mistakes%n",
                size,
                name,
                moves,
                millis / moves,
                100 * (testing - errors) / Math.max(1, testing),
                testing,
                range(accuracies),
                explained.getSum(),
                explained.getCount());
    }

    private static String range(DoubleSummaryStatistics values) {
        return values.getCount() == 0
                ? "not given"
                : String.format("%.0f (%.0f to %.0f)", values.getAverage(), values.getMin(), values.getMax());
    }

    private static boolean hasReason(History game, Verdict verdict, int move) {
        Board board = game.seek(move).current().board();
        return Fault.find(board, Rules.CLASSIC, verdict.played(), verdict.best(), Home.of(board, Optional.empty()))
                .isPresent();
    }
}
