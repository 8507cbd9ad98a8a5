package dev.tilework.coach;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.rating.MoveRater;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.Optional;

/** Plays move after move on a mean budget: what an easy position saves, a later one may spend. It serves one thread. */
public final class Player {
    private static final int SHARE_OF_SAVINGS = 16;
    private static final int MOST_MOVES_SAVED = 400;

    private final MoveRater rater;
    private final Budget mean;
    private long savings;

    Player(MoveRater rater, Budget mean) {
        this.rater = rater;
        this.mean = mean;
    }

    public Optional<Direction> choose(Board board, Rules rules) {
        long allowance = Math.max(0, mean.amount() + savings / SHARE_OF_SAVINGS);
        Advice advice = rater.rate(board, rules, new Budget(mean.measure(), allowance));
        savings = Math.min(savings + mean.amount() - rater.lastSpent(), MOST_MOVES_SAVED * mean.amount());
        return advice.best();
    }
}
