package dev.tilework.ui.study.analysis;

import dev.tilework.coach.review.Reason;
import dev.tilework.coach.review.Review;
import dev.tilework.coach.review.Verdict;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import java.util.Optional;

/**
 * A move that decided a game.
 *
 * @param move counted from 0
 * @param before the game in which it was played
 */
public record TurningPoint(int move, Game before, Verdict verdict, Optional<Reason> reason) {
    static TurningPoint at(int move, History history, Review review) {
        Game before = history.seek(move).current();
        Verdict verdict = review.verdict(move);
        return new TurningPoint(
                move, before, verdict, Reason.find(before.board(), before.rules(), verdict.played(), verdict.best()));
    }
}
