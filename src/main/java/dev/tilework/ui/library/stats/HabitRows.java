package dev.tilework.ui.library.stats;

import dev.tilework.coach.review.Habit;
import dev.tilework.coach.review.Habits;
import dev.tilework.commentary.Commentary;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.controls.Bar;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.form.Form;
import java.util.List;
import java.util.Optional;

/** The habits of the latest games, in words and bars. */
record HabitRows(Form form, Messages messages) {
    /** A smaller change from the games before is as likely to be chance. */
    private static final double CLEAR_CHANGE = 0.05;

    private static final double WELL_KEPT = 0.85;

    List<Bar> bars() {
        return form.habits().measures().entrySet().stream()
                .map(measured -> bar(measured.getKey(), measured.getValue()))
                .toList();
    }

    /** The weakest habit is the one whose lapses cost most. */
    Optional<Habit> weakest() {
        return form.habits().costliest();
    }

    String workOn(Habit habit) {
        return messages.get("workOn", commentary().name(habit));
    }

    Commentary commentary() {
        return new AdviceText(messages).commentary();
    }

    private Bar bar(Habit habit, Habits.Measure measure) {
        double change = form.earlierHabits()
                .of(habit)
                .map(earlier -> measure.shareKept() - earlier.shareKept())
                .orElse(0.0);
        Tone tone = weakest().equals(Optional.of(habit))
                ? Tone.BAD
                : measure.shareKept() >= WELL_KEPT ? Tone.GOOD : Tone.PLAIN;
        return new Bar(
                commentary().name(habit),
                measure.shareKept(),
                (change >= CLEAR_CHANGE ? "↑ " : change <= -CLEAR_CHANGE ? "↓ " : "")
                        + messages.percent(measure.shareKept()),
                Styles.named(Styles.TONE, tone));
    }
}
