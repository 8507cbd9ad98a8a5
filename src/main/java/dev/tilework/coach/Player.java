package dev.tilework.coach;

import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.rating.MoveRater;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.Optional;

/**
 * Plays move after move on a mean budget: what open boards save, crowded ones spend. It waits for quick solves, and
 * serves one thread.
 */
public final class Player {
    /** Each further tile of this size makes a 4x4 board so much more dangerous, and worth so much more thought. */
    private static final long CROWDING_TILE = 64;

    private static final double THOUGHT_PER_TILE = 1.7;
    private static final int USUAL_CROWDING = 5;

    /** With the budget of this many moves saved, every move gets twice as much. */
    private static final double MOVES_SAVED_TO_DOUBLE = 300;

    private static final int SHARE_OF_SAVINGS = 16;
    private static final int MOST_MOVES_SAVED = 3000;

    /** However much a solve has overspent, a move gets this share of the mean. */
    private static final double LEAST_SHARE = 0.25;

    private final MoveRater rater;
    private final Budget mean;

    /** In moves' budgets. */
    private double savings;

    Player(MoveRater rater, Budget mean) {
        this.rater = rater;
        this.mean = mean;
    }

    public Optional<Direction> choose(Board board, Rules rules) {
        return choose(board, rules, Progress.UNWATCHED);
    }

    /** Chooses a move. If the progress stops a solve, the move comes from a search. */
    public Optional<Direction> choose(Board board, Rules rules, Progress progress) {
        rater.prepare(board, rules);
        long before = spent();
        rater.solveToChoose(board, rules, progress);
        Budget allowance = new Budget(mean.measure(), (long) (mean.amount() * allowance(board)));
        Optional<Direction> move = rater.choose(board, rules, allowance);
        savings = Math.min(MOST_MOVES_SAVED, savings + 1 - (spent() - before) / (double) Math.max(1, mean.amount()));
        return move;
    }

    private double allowance(Board board) {
        double wanted = need(board) * (1 + savings / MOVES_SAVED_TO_DOUBLE);
        return Math.max(LEAST_SHARE, Math.min(wanted, 1 + savings / SHARE_OF_SAVINGS));
    }

    private static double need(Board board) {
        if (!board.size().equals(PackedBoard.FULL_SIZE)) {
            return 1;
        }
        long crowding = board.tiles().stream()
                .filter(tile -> tile.value() >= CROWDING_TILE)
                .count();
        return Math.pow(THOUGHT_PER_TILE, (double) crowding - USUAL_CROWDING);
    }

    private long spent() {
        return mean.measure() == Budget.Measure.NODES ? rater.nodes() : System.nanoTime();
    }
}
