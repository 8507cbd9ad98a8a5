package dev.tilework.ui.study.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.level.Corner;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Lesson;
import dev.tilework.learn.Stage;
import dev.tilework.learn.Transcript;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.util.Arrays;
import java.util.List;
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
    void everyLessonsWordsFitTheSmallestWindow() {
        resize(360, 480);
        for (Lesson lesson : Arrays.stream(Stage.values())
                .flatMap(stage -> Lesson.of(stage).stream())
                .toList()) {
            go(new Route.Exercise(
                    List.of(new LessonTask(lesson, Corner.BOTTOM_LEFT, new Transcript(shared.store), shared.messages)),
                    0));
            assertNothingIsCutShort();
            for (Lesson.Step step : lesson.steps()) {
                step.wrong().stream().findAny().ifPresent(wrong -> {
                    press(wrong.wrongMove());
                    if (wrong.moves().size() > 1) {
                        press(KeyCode.ENTER);
                    }
                    assertNothingIsCutShort();
                    press(KeyCode.ENTER);
                });
                press(step.right().direction());
            }
            assertThat(text("#onward")).isEqualTo("Done");
            assertNothingIsCutShort();
        }
    }

    private void press(Direction direction) {
        press(KeyCode.valueOf(direction.name()));
    }

    private void assertNothingIsCutShort() {
        layOut();
        assertThat(ask(this::texts)).isNotEmpty().noneMatch(text -> text.endsWith("..."));
    }

    private void press(KeyCode key) {
        act(() -> fireKey(key, false, true));
    }
}
