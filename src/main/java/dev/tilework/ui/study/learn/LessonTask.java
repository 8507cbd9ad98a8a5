package dev.tilework.ui.study.learn;

import dev.tilework.learn.Lesson;
import dev.tilework.learn.Setup;
import dev.tilework.learn.Transcript;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.task.Task;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A lesson as a task. The bundles keep its words under its id. */
public record LessonTask(Lesson lesson, Transcript transcript, Messages messages) implements Task {
    @Override
    public String title() {
        return part("title");
    }

    @Override
    public Setup start() {
        return lesson.start();
    }

    @Override
    public List<Step> steps() {
        return lesson.steps().stream()
                .map(step -> new Step(
                        step.right().direction(),
                        Set.of(step.right().direction()),
                        step.wrong(),
                        Optional.of(step.right().newTile())))
                .toList();
    }

    @Override
    public Answer question() {
        return new Answer(messages.get("practiceYourMove"), Tone.PLAIN, part("task"));
    }

    @Override
    public Optional<Teaching> teaching() {
        return Optional.of(new Teaching(part("wrong"), part("moral")));
    }

    @Override
    public void solved() {
        transcript.finish(lesson);
    }

    private String part(String name) {
        return messages.get("lesson." + lesson.id() + "." + name);
    }
}
