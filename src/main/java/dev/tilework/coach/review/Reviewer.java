package dev.tilework.coach.review;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Progress;
import dev.tilework.coach.rating.MoveRater;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import java.util.Optional;

/** Goes through a game, and shows the rater one board at a time. */
public final class Reviewer {
    private static final Budget FIRST_LOOK = Budget.nodes(6000);

    private final MoveRater rater;

    public Reviewer(MoveRater rater) {
        this.rater = rater;
    }

    public Optional<Review> review(History history, Progress progress) {
        VerdictTable verdicts = VerdictTable.forMoves(history.cursor());
        Game game = history.start();
        for (int move = 0; move < verdicts.moves(); move++) {
            Move made = history.moveAt(move);
            Advice advice = rater.rate(game.board(), game.rules(), FIRST_LOOK);
            double level = advice.of(made.direction()).orElseThrow().value() / 100;
            verdicts.put(move, new Verdict(made.direction(), advice), level);
            game = game.replay(made).after();
            if (!progress.advance((move + 1.0) / verdicts.moves())) {
                return Optional.empty();
            }
        }
        return Optional.of(new Review(verdicts));
    }
}
