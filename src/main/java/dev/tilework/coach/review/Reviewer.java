package dev.tilework.coach.review;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.rating.MoveRater;
import dev.tilework.coach.search.Danger;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import java.util.Optional;

/** Goes through a game, and shows the rater one board at a time. */
public final class Reviewer {
    private static final Budget FIRST_LOOK = Budget.nodes(3000);

    /** A move that seems at first to lose this share is studied, so that no error is named on a first look. */
    private static final double DOUBTFUL_SHARE = 0.7 * Grade.INACCURACY.leastShare();

    private static final int GRAPH_DANGER_MOVES = 4;

    private final MoveRater rater;

    public Reviewer(MoveRater rater) {
        this.rater = rater;
    }

    public Optional<Review> review(History history, Progress progress) {
        VerdictTable verdicts = VerdictTable.forMoves(history.cursor());
        Game game = history.start();
        double perfectScore = Double.NaN;
        for (int move = 0; move < verdicts.moves(); move++) {
            Move made = history.moveAt(move);
            double done = (double) move / verdicts.moves();
            Optional<Verdict> verdict = judge(game, made.direction(), share -> progress.advance(done));
            if (verdict.isEmpty()) {
                return Optional.empty();
            }
            if (Double.isNaN(perfectScore) && verdict.get().advice().unit() == Advice.Unit.POINTS) {
                perfectScore =
                        game.score() + verdict.get().advice().moves().get(0).value();
            }
            verdicts.put(move, verdict.get(), level(game, verdict.get(), perfectScore));
            game = game.replay(made).after();
        }
        return progress.advance(1) ? Optional.of(new Review(verdicts)) : Optional.empty();
    }

    private Optional<Verdict> judge(Game game, Direction played, Progress progress) {
        if (!rater.solveInPassing(game.board(), game.rules(), progress)) {
            return Optional.empty();
        }
        Verdict first = new Verdict(played, rater.rate(game.board(), game.rules(), FIRST_LOOK));
        return first.shareLost() < DOUBTFUL_SHARE
                ? Optional.of(first)
                : rater.study(game.board(), game.rules(), progress).map(advice -> new Verdict(played, advice));
    }

    /** Where the coach has no chance to give, the graph shows that of lasting the next few moves. */
    private static double level(Game game, Verdict verdict, double perfectScore) {
        Outlook outlook = verdict.advice().of(verdict.played()).orElseThrow().outlook();
        if (outlook instanceof Outlook.ExactPoints exact) {
            return Math.min(1, (game.score() + exact.points()) / Math.max(1, perfectScore));
        } else if (outlook instanceof Outlook.ExactChance exact) {
            return exact.chance();
        } else if (outlook instanceof Outlook.EstimatedChance estimate) {
            return estimate.chance();
        } else if (outlook instanceof Outlook.LosesByForce) {
            return 0;
        }
        return Math.max(0, 1 - new Danger(game.board(), game.rules()).within(GRAPH_DANGER_MOVES, verdict.played()));
    }
}
