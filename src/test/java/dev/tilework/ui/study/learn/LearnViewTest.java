package dev.tilework.ui.study.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.level.Corner;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Harm;
import dev.tilework.learn.Lesson;
import dev.tilework.learn.Mishap;
import dev.tilework.learn.Stage;
import dev.tilework.learn.Transcript;
import dev.tilework.settings.Language;
import dev.tilework.settings.Setting;
import dev.tilework.text.Bundle;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LearnViewTest extends InWindow {
    @BeforeEach
    void openPage() {
        open(Games.played(1, 3));
        go(Page.LEARN);
        await(() ->
                find(".current > .accent") != null && find(".current > .accent").isFocused());
    }

    @Test
    void aLessonIsPlayedByKeyboardAndCountedOnTheWayBack() {
        press(KeyCode.ENTER);
        Lesson.of(Stage.CORNER)
                .get(0)
                .steps()
                .forEach(step -> press(step.right().direction()));
        assertThat(text("#onward")).isEqualTo("Next");

        press(KeyCode.ESCAPE);
        await(() -> texts().contains("Lesson 2 of 2"));
        assertThat(ask(() -> find(".current > .accent").isFocused())).isTrue();
    }

    @Test
    void everyLessonsWordsFitTheSmallestWindowInEveryLanguage() {
        resize(360, 480);
        List<String> clipped = new ArrayList<>();
        for (Language language : Bundle.languages().keySet()) {
            act(() -> shared.preferences.override(Setting.LANGUAGE, language));
            Set<Harm> seen = EnumSet.noneOf(Harm.class);
            Arrays.stream(Stage.values())
                    .flatMap(stage -> Lesson.of(stage).stream())
                    .forEach(lesson -> play(lesson, seen, () -> {
                        layOut();
                        ask(this::textsCutShort).forEach(text -> clipped.add(language + ": " + text));
                    }));
            assertThat(seen).containsExactlyInAnyOrder(Harm.values());
        }

        assertThat(clipped).isEmpty();
    }

    /** Looks at the prompt, at each harm that has not been seen yet, and at the moral. */
    private void play(Lesson lesson, Set<Harm> seen, Runnable look) {
        go(new Route.Exercise(
                List.of(new LessonTask(lesson, Corner.BOTTOM_LEFT, new Transcript(shared.store), shared.messages)), 0));
        look.run();
        for (Lesson.Step step : lesson.steps()) {
            for (Mishap wrong : step.wrong()) {
                if (seen.add(wrong.harm())) {
                    press(wrong.wrongMove());
                    act(this::finishAnyLine);
                    look.run();
                    press(KeyCode.ENTER);
                }
            }
            press(step.right().direction());
        }
        assertThat(text("#onward")).isEqualTo(shared.messages.get("done"));
        look.run();
    }

    /** Enter goes to the end of a wrong move's line, unless it is there already. */
    private void finishAnyLine() {
        if (((Button) find("#onward")).getText().equals(shared.messages.get("next"))) {
            fireKey(KeyCode.ENTER, false, true);
        }
    }

    private void press(Direction direction) {
        press(KeyCode.valueOf(direction.name()));
    }

    private void press(KeyCode key) {
        act(() -> fireKey(key, false, true));
    }
}
