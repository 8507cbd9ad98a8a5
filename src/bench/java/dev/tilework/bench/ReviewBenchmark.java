package dev.tilework.bench;

import dev.tilework.Games;
import dev.tilework.coach.Coach;
import dev.tilework.coach.Player;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Progress;
import dev.tilework.coach.review.Review;
import dev.tilework.grid.Size;
import dev.tilework.history.GameRecord;
import dev.tilework.storage.EndlessPlayer;
import dev.tilework.twenty48.Rules;

/** How long a review of 1,000 moves takes, loading the weights included, and what accuracy different players get. */
public final class ReviewBenchmark {
    private ReviewBenchmark() {}

    public static void main(String[] args) {
        review("coach, 4x4", coached(Games.FOUR));
        review("coach, 5x5", coached(new Size(5, 5)));
        review("random, 8x8", Games.played(EndlessPlayer.START, 1000));
        review("random, 4x4", Games.played(1, 1000));
        review("random, 3x3", Games.played(Games.fresh(Rules.CLASSIC, new Size(3, 3), 1), 1000));
    }

    private static GameRecord coached(Size size) {
        Player player = Coach.withoutCache().player(Budget.nodes(3000));
        return Games.coached(Games.fresh(Rules.CLASSIC, size, 1), 1000, player);
    }

    private static void review(String player, GameRecord game) {
        long start = System.nanoTime();
        Review review =
                Coach.withoutCache().review(game.history(), Progress.UNWATCHED).orElseThrow();
        System.out.printf(
                "%s: %,d moves in %.0f ms, accuracy %.0f%%%n",
                player,
                review.moves(),
                Samples.millisSince(start),
                review.accuracy().orElse(Double.NaN));
    }
}
