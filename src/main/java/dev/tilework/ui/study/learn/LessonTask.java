package dev.tilework.ui.study.learn;

import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.learn.Lesson;
import dev.tilework.learn.Mishap;
import dev.tilework.learn.Setup;
import dev.tilework.learn.Transcript;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.task.Task;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A lesson as a task, laid out in the player's corner. The bundles keep its words under its id. */
public record LessonTask(Lesson lesson, Corner corner, Transcript transcript, Messages messages) implements Task {
    @Override
    public String title() {
        return part("title");
    }

    @Override
    public Setup start() {
        return lesson.in(corner).start();
    }

    @Override
    public Home home() {
        return new Home(corner, false);
    }

    @Override
    public List<Step> steps() {
        return lesson.in(corner).steps().stream()
                .map(step -> new Step(
                        step.right().direction(),
                        Set.of(step.right().direction()),
                        step.wrong().stream().map(Mishap::wrongMove).collect(Collectors.toUnmodifiableSet()),
                        Optional.of(step.right().newTile()),
                        step.wrong()))
                .toList();
    }

    /** Rings the corner while the largest tile is elsewhere, since nothing else would show which one is meant. */
    @Override
    public Answer question() {
        Board board = start().board();
        return new Answer(messages.get("practiceYourMove"), Tone.PLAIN, part("task"))
                .ringing(home().holdsLargest(board) ? List.of() : List.of(corner.cell(board.size())));
    }

    @Override
    public Optional<String> moral() {
        return Optional.of(part("moral"));
    }

    @Override
    public void solved() {
        transcript.finish(lesson);
    }

    private String part(String name) {
        return messages.get("lesson." + lesson.id() + "." + name, messages.name(home().shunned()));
    }
}
