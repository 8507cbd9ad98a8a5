package dev.tilework.ui.study.practice;

import dev.tilework.coach.advice.Advice;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Has the coach study positions one at a time and in order, however fast the moves come. */
final class Studies {
    private final Worker longJobs;
    private final Queue<Question> questions = new ArrayDeque<>();
    private final LatestRequest batch = new LatestRequest();
    private final ReadOnlyObjectWrapper<Double> share = new ReadOnlyObjectWrapper<>(0.0);

    /** One of the coach's ways to study. Its answer is empty if it was stopped. */
    interface Method {
        Optional<Advice> study(Board board, Rules rules, Progress progress);
    }

    private record Question(Method method, Game game, Consumer<Advice> then) {}

    Studies(Worker longJobs) {
        this.longJobs = longJobs;
    }

    /** Returns how far the present study has come, from 0 to 1. */
    ReadOnlyObjectProperty<Double> share() {
        return share.getReadOnlyProperty();
    }

    /** A study that fails is answered as if the coach knew nothing. */
    void ask(Method method, Game game, Consumer<Advice> then) {
        questions.add(new Question(method, game, then));
        if (questions.size() == 1) {
            studyNext();
        }
    }

    void cancel() {
        batch.cancel();
        questions.clear();
    }

    private void studyNext() {
        Question question = questions.element();
        Game game = question.game();
        LatestRequest.Ticket ticket = batch.next();
        DoublePredicate progress = longJobs.progress(ticket, share::set);
        share.set(0.0);
        longJobs.run(
                ticket,
                () -> question.method().study(game.board(), game.rules(), progress::test),
                advice -> answer(advice.orElse(Advice.NONE)),
                () -> answer(Advice.NONE));
    }

    private void answer(Advice advice) {
        Question answered = questions.remove();
        if (!questions.isEmpty()) {
            studyNext();
        }
        answered.then().accept(advice);
    }
}
