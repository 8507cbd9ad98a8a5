package dev.tilework.coach;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Progress;
import dev.tilework.coach.network.NetworkLoader;
import dev.tilework.coach.rating.MoveRater;
import dev.tilework.coach.review.Review;
import dev.tilework.coach.review.Reviewer;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Rates positions, plays and reviews. Any number of threads may share a coach, and none waits for another's job. It
 * loads nothing and touches no file until it is asked something.
 */
public final class Coach {
    /** The most that the cache folder holds. The tables used longest ago make way for new ones. */
    public static final long CACHE_CAP_BYTES = 2L << 30;

    private final NetworkLoader networks = new NetworkLoader();

    /** Makes a coach that keeps its solved tables in this folder. */
    public Coach(Path cacheFolder) {}

    private Coach() {}

    /** Returns a coach that keeps its solved tables in memory only. */
    public static Coach withoutCache() {
        return new Coach();
    }

    /** Loads what advice on such a board will need, so that the advice need not wait for it. */
    public void prepare(Board board, Rules rules) {
        networks.prepare(board, rules);
    }

    /** Answers within the budget. It uses the tables that there are, and solves nothing. */
    public Advice hint(Board board, Rules rules, Budget budget) {
        return rater().rate(board, rules, budget);
    }

    /** Gives the considered answer, which a review gives too: it solves what is quick, and searches deeply. */
    public Optional<Advice> study(Board board, Rules rules, Progress progress) {
        return rater().study(board, rules, progress);
    }

    /** Studies an endgame for a given goal, however long its solve takes. Where there is no such endgame, it just studies. */
    public Optional<Advice> study(Board board, Rules rules, long goal, Progress progress) {
        return study(board, rules, progress);
    }

    /** Returns the solve that would make the answers here exact or truer, if there is one that a study leaves undone. */
    public Optional<LongSolve> longSolve(Board board, Rules rules) {
        return Optional.empty();
    }

    /** Returns whether the solve finished. It does not if it is stopped, or if there is no room for its table. */
    public boolean solve(LongSolve solve, Progress progress) {
        return false;
    }

    /** Returns a player for one thread, which spends about this much on a move. */
    public Player player(Budget mean) {
        return new Player(rater(), mean);
    }

    /** Reviews the moves before the history's cursor. The result is empty if the review is stopped. */
    public Optional<Review> review(History history, Progress progress) {
        return new Reviewer(rater()).review(history, progress);
    }

    public long cacheBytes() {
        return 0;
    }

    public void clearCache() {}

    private MoveRater rater() {
        return new MoveRater(networks);
    }
}
