package dev.tilework.ui.study.analysis;

import dev.tilework.coach.Coach;
import dev.tilework.coach.review.Review;
import dev.tilework.history.GameRecord;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.History;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Finds or makes a game's review, and keeps what follows from it. It runs off the JavaFX thread.
 *
 * @param afterwards is told of each review, to learn from
 */
public record Examiner(Coach coach, KeptReviews kept, Listener afterwards) {
    public interface Listener {
        void reviewed(String gameId, History history, Review review, IntPredicate ownMoves);
    }

    Optional<Findings> examine(String id, GameRecord record, Progress progress) {
        History history = record.history();
        Optional<Review> review = kept.find(id, history);
        if (review.isEmpty()) {
            review = coach.review(history, progress);
            review.ifPresent(made -> kept.keep(id, history, made));
        }
        return review.map(found -> {
            kept.note(id, record, found);
            afterwards.reviewed(id, history, found, move -> Findings.isOwn(record, move));
            return Findings.of(record, found, kept.recent(id, record));
        });
    }
}
