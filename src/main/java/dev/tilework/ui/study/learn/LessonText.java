package dev.tilework.ui.study.learn;

import dev.tilework.learn.Lesson;
import dev.tilework.ui.kit.text.Messages;

/** A lesson's words, which the bundles keep under its id. */
record LessonText(Lesson lesson, Messages messages) {
    String title() {
        return part("title");
    }

    /** Gives the idea, and sets the task. */
    String task() {
        return part("task");
    }

    String whyWrong() {
        return part("wrong");
    }

    String moral() {
        return part("moral");
    }

    private String part(String name) {
        return messages.get("lesson." + lesson.id() + "." + name);
    }
}
