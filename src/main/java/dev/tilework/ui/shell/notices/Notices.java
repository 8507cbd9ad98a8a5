package dev.tilework.ui.shell.notices;

import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** What the window says beside its pages: a passing remark, and a question that waits for its answer. */
public final class Notices {
    private static final long BRIEF_MILLIS = 2500;
    private static final long LONG_MILLIS = 8000;

    public record Remark(String text, Optional<Action> offer) {}

    /** The first answer is the default. Every question can also be dismissed. */
    public record Question(String title, String text, List<Action> answers) {}

    private final Timekeeper time;
    private final ReadOnlyObjectWrapper<Optional<Remark>> remark = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Question>> question = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final Deque<Question> waiting = new ArrayDeque<>();
    private final LatestRequest expiry = new LatestRequest();

    public Notices(Timekeeper time) {
        this.time = time;
    }

    public ReadOnlyObjectProperty<Optional<Remark>> remark() {
        return remark.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Optional<Question>> question() {
        return question.getReadOnlyProperty();
    }

    public boolean asking() {
        return question.get().isPresent();
    }

    public void say(String text) {
        show(new Remark(text, Optional.empty()), BRIEF_MILLIS);
    }

    /** Says something that takes longer to read. */
    public void explain(String text) {
        show(new Remark(text, Optional.empty()), LONG_MILLIS);
    }

    public void offer(String text, Action action) {
        show(new Remark(text, Optional.of(action)), LONG_MILLIS);
    }

    public void dismissRemark() {
        remark.set(Optional.empty());
    }

    public void takeOffer() {
        Optional<Action> offer = remark.get().flatMap(Remark::offer);
        dismissRemark();
        offer.ifPresent(Action::take);
    }

    /** Asks now, or once the questions before this one have been answered. */
    public void ask(String title, String text, Action... answers) {
        Question asked = new Question(title, text, List.of(answers));
        if (!asking()) {
            question.set(Optional.of(asked));
        } else if (!question.get().equals(Optional.of(asked)) && !waiting.contains(asked)) {
            waiting.add(asked);
        }
    }

    public void answer(Action answer) {
        dismissQuestion();
        answer.take();
    }

    public void dismissQuestion() {
        question.set(Optional.ofNullable(waiting.poll()));
    }

    private void show(Remark shown, long millis) {
        remark.set(Optional.of(shown));
        time.after(millis, expiry.next().guard(this::dismissRemark));
    }
}
