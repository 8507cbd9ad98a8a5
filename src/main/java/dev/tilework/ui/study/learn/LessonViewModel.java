package dev.tilework.ui.study.learn;

import dev.tilework.grid.Direction;
import dev.tilework.learn.Lesson;
import dev.tilework.learn.Setup;
import dev.tilework.learn.Transcript;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.game.session.Sandbox;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** Plays through lessons, move by move. */
public final class LessonViewModel implements Exercise {
    private final Sandbox sandbox;
    private final Transcript transcript;
    private final Worker disk;
    private final Navigator navigator;
    private final Messages messages;
    private final ReadOnlyObjectWrapper<Place> place =
            new ReadOnlyObjectWrapper<>(new Place(List.of(), 0, 0, Reply.NONE));
    private final ObservableValue<Prompt> prompt;

    /** What the last thing that the player did was met with. */
    private enum Reply {
        NONE,
        HINT,
        BESIDE_THE_POINT,
        WRONG
    }

    private record Place(List<Lesson> lessons, int index, int step, Reply reply) {
        Lesson lesson() {
            return lessons.get(index);
        }

        boolean solved() {
            return step == lesson().steps().size();
        }

        boolean asking() {
            return !lessons.isEmpty() && !solved() && reply != Reply.WRONG;
        }

        boolean isLast() {
            return index + 1 == lessons.size();
        }

        Lesson.Step asked() {
            return lesson().steps().get(step);
        }

        Place at(int newStep, Reply newReply) {
            return new Place(lessons, index, newStep, newReply);
        }
    }

    public LessonViewModel(
            Sandbox sandbox, Transcript transcript, Worker disk, Navigator navigator, Messages messages) {
        this.sandbox = sandbox;
        this.transcript = transcript;
        this.disk = disk;
        this.navigator = navigator;
        this.messages = messages;
        prompt = messages.bind(() -> place.get().lessons().isEmpty() ? Prompt.blank("", "") : word(place.get()), place);
    }

    @Override
    public ReadOnlyObjectProperty<BoardUpdate> board() {
        return sandbox.board();
    }

    @Override
    public ObservableValue<Prompt> prompt() {
        return prompt;
    }

    @Override
    public Setup setup() {
        return Setup.of(sandbox.history().start());
    }

    public void start(List<Lesson> lessons, int index) {
        sandbox.start(lessons.get(index).start());
        place.set(new Place(lessons, index, 0, Reply.NONE));
    }

    @Override
    public void shown() {
        if (place.get().lessons().isEmpty()) {
            disk.run(Lesson::all, lessons -> start(lessons, 0));
        }
    }

    @Override
    public void move(Direction direction) {
        Place now = place.get();
        if (!now.asking() || sandbox.game().play(direction).isEmpty()) {
            sandbox.refuse(direction);
        } else if (direction == now.asked().right().direction()) {
            sandbox.play(now.asked().right());
            place.set(now.at(now.step() + 1, Reply.NONE));
            if (place.get().solved()) {
                transcript.finish(now.lesson());
            }
        } else if (now.asked().wrong().contains(direction)) {
            sandbox.move(direction);
            place.set(now.at(now.step(), Reply.WRONG));
        } else {
            sandbox.refuse(direction);
            place.set(now.at(now.step(), Reply.BESIDE_THE_POINT));
        }
    }

    @Override
    public void hint() {
        if (place.get().asking()) {
            place.set(place.get().at(place.get().step(), Reply.HINT));
        }
    }

    @Override
    public void retry() {
        Place now = place.get();
        if (now.reply() == Reply.WRONG) {
            sandbox.undo();
            place.set(now.at(now.step(), Reply.NONE));
        } else if (!now.lessons().isEmpty()) {
            start(now.lessons(), now.index());
        }
    }

    @Override
    public void proceed() {
        Place now = place.get();
        if (prompt.getValue().stage() == Prompt.Stage.WRONG) {
            retry();
        } else if (prompt.getValue().stage() == Prompt.Stage.SOLVED) {
            if (now.isLast()) {
                navigator.back();
            } else {
                start(now.lessons(), now.index() + 1);
            }
        }
    }

    private Prompt word(Place now) {
        LessonText words = new LessonText(now.lesson(), messages);
        Prompt blank = Prompt.blank(
                words.title(),
                messages.get("tallyOf", now.index() + 1, now.lessons().size()));
        if (now.solved()) {
            String onward = messages.get(now.isLast() ? "editDone" : "lessonNext");
            return blank.saying(Prompt.Stage.SOLVED, messages.get("lessonSolved"), words.moral(), onward);
        }
        if (now.reply() == Reply.WRONG) {
            return blank.saying(
                    Prompt.Stage.WRONG, messages.get("lessonWrong"), words.whyWrong(), messages.get("exerciseAgain"));
        }
        String headline = now.reply() == Reply.BESIDE_THE_POINT
                ? messages.get("lessonAnother")
                : now.step() == 0
                        ? messages.get("practiceYourMove")
                        : messages.count("lessonGoOn", now.lesson().steps().size() - now.step());
        Prompt asking = blank.saying(Prompt.Stage.ASKING, headline, words.task(), "");
        return now.reply() == Reply.HINT ? asking.pointing(now.asked().right().direction()) : asking;
    }
}
