package dev.tilework.ui.study.review;

import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.review.Verdict;
import dev.tilework.grid.Direction;
import dev.tilework.ui.game.session.MoveMark;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.analysis.ReasonText;
import dev.tilework.ui.study.analysis.TurningPoint;
import java.util.List;
import java.util.Optional;

/**
 * A turning point as a question, and how far the player has come with it.
 *
 * @param own whether it was the player's own move
 * @param answer the move last tried
 * @param demonstrating the move that the coach is showing, while it plays the better line out
 */
record Quiz(
        TurningPoint point,
        boolean own,
        Optional<Direction> answer,
        boolean revealed,
        Optional<Direction> demonstrating) {
    static Quiz of(TurningPoint point, boolean own) {
        return new Quiz(point, own, Optional.empty(), false, Optional.empty());
    }

    /** Any move that the coach grades as good as its own is accepted. */
    boolean accepts(Direction move) {
        return move == point.verdict().best()
                || point.verdict()
                        .advice()
                        .grade(move)
                        .filter(grade -> !grade.isError())
                        .isPresent();
    }

    boolean solved() {
        return answer.filter(this::accepts).isPresent();
    }

    Quiz answered(Direction move) {
        return new Quiz(point, own, Optional.of(move), accepts(move), Optional.empty());
    }

    Quiz showing(Optional<Direction> move) {
        return new Quiz(point, own, answer, true, move);
    }

    String headline(Messages messages) {
        Verdict verdict = point.verdict();
        if (demonstrating.isPresent()) {
            return messages.get("coachPlays", messages.name(demonstrating.get()));
        }
        if (!revealed) {
            return answer.map(tried -> messages.get(
                            verdict.advice().grade(tried).isPresent() ? "notThat" : "notJudged", messages.name(tried)))
                    .orElseGet(() -> messages.get("findBetter"));
        }
        Direction found = solved() ? answer.orElseThrow() : verdict.best();
        return messages.get(
                !solved() ? "bestWas" : found == verdict.best() ? "yesBest" : "yesAsGood",
                messages.name(found),
                messages.name(verdict.best()));
    }

    String explanation(Messages messages) {
        Verdict verdict = point.verdict();
        if (demonstrating.isPresent()) {
            return messages.get("oneLineOfMany");
        }
        if (!revealed) {
            return messages.get(own ? "quizOwn" : "quizOther", messages.name(verdict.played()));
        }
        return point.reason()
                .map(reason -> new ReasonText(messages).sentence(reason, verdict.played(), verdict.best()))
                .orElse("");
    }

    String headlineClass() {
        Optional<Grade> grade = answer.flatMap(point.verdict().advice()::grade);
        return AdviceText.gradeClass(demonstrating.isPresent() || (revealed && !solved()) ? Optional.empty() : grade);
    }

    List<MoveMark> marks(Messages messages) {
        MoveMark played = new MoveMark(
                point.verdict().played(),
                messages.get("markPlayed"),
                AdviceText.gradeClass(Optional.of(Grade.MISTAKE)));
        MoveMark best = new MoveMark(
                point.verdict().best(), messages.name(Grade.BEST), AdviceText.gradeClass(Optional.of(Grade.BEST)));
        return demonstrating.isPresent() ? List.of() : revealed ? List.of(played, best) : List.of(played);
    }
}
