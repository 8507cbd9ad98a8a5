package dev.tilework.ui.study.learn;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.review.Merit;
import dev.tilework.learn.Positions;
import dev.tilework.learn.Setup;
import dev.tilework.learn.Stage;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.task.Task;
import java.util.List;
import java.util.Optional;

/**
 * One of a stage's positions as a task.
 *
 * @param credit notes a right first answer
 */
record PositionTask(Stage stage, Positions.Position position, Runnable credit, Messages messages) implements Task {
    @Override
    public String title() {
        return messages.name(stage);
    }

    @Override
    public Setup start() {
        return position.setup();
    }

    @Override
    public List<Step> steps() {
        return List.of(new Step(position.best(), position.right(), position.wrong()));
    }

    @Override
    public Answer question() {
        return new Answer(messages.get("puzzleAsk"), Tone.PLAIN, "");
    }

    @Override
    public Home home() {
        return position.home();
    }

    @Override
    public Optional<Advice> advice() {
        return Optional.of(position.advice());
    }

    @Override
    public Optional<Merit> merit() {
        return Optional.of(position.merit());
    }

    @Override
    public void answered(boolean rightly) {
        if (rightly) {
            credit.run();
        }
    }

    @Override
    public String outcome(boolean firstTry) {
        return firstTry ? "" : messages.get("positionNotCounted");
    }
}
