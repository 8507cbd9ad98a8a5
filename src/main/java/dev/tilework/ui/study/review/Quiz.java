package dev.tilework.ui.study.review;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.review.Slip;
import dev.tilework.coach.review.Verdict;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Setup;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.MoveMark;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.task.Task;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A turning point as a task. Any move that the coach grades as good as its own is accepted.
 *
 * @param own whether it was the player's own move
 */
record Quiz(Slip point, boolean own, Messages messages) implements Task {
    @Override
    public String title() {
        return messages.get("moveNumber", messages.number(point.move() + 1L));
    }

    @Override
    public Setup start() {
        return Setup.of(point.before());
    }

    @Override
    public List<Step> steps() {
        Verdict verdict = point.verdict();
        Set<Direction> right = EnumSet.of(verdict.best());
        Set<Direction> wrong = EnumSet.noneOf(Direction.class);
        for (Direction move : Direction.values()) {
            verdict.advice().grade(move).ifPresent(grade -> (grade.isError() ? wrong : right).add(move));
        }
        return List.of(new Step(verdict.best(), right, wrong));
    }

    @Override
    public Answer question() {
        Direction played = point.verdict().played();
        return new Answer(
                        messages.get("findBetter"),
                        Tone.PLAIN,
                        messages.get(own ? "quizOwn" : "quizOther", messages.name(played)))
                .marking(List.of(new MoveMark(played, Tone.BAD, messages.get("markPlayed"))));
    }

    @Override
    public Optional<Direction> played() {
        return Optional.of(point.verdict().played());
    }

    @Override
    public Optional<Advice> advice() {
        return Optional.of(point.verdict().advice());
    }

    @Override
    public Home home() {
        return point.home();
    }
}
