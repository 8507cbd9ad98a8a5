package dev.tilework.ui.study.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.learn.Lesson;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.shell.navigation.Page;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LearnViewTest extends InWindow {
    @BeforeEach
    void openPage() {
        open(Games.played(1, 3));
        go(Page.LEARN);
        await(() -> find(".board-card") != null && find(".board-card").isFocused());
    }

    @Test
    void aLessonIsPlayedByKeyboardAndTickedOnTheWayBack() {
        press(KeyCode.ENTER);
        Lesson.all()
                .get(0)
                .steps()
                .forEach(step -> press(KeyCode.valueOf(step.right().direction().name())));
        assertThat(text("#onward")).isEqualTo("Next");

        press(KeyCode.ESCAPE);
        await(() -> find(".board-card .done") != null);
        assertThat(ask(() -> find(".board-card").isFocused())).isTrue();
    }

    @Test
    void everyLessonsWordsFitTheSmallestWindow() {
        resize(360, 480);
        press(KeyCode.ENTER);
        for (Lesson lesson : Lesson.all()) {
            for (Lesson.Step step : lesson.steps()) {
                assertNothingIsCutShort();
                step.wrong().stream().findAny().ifPresent(wrong -> {
                    press(KeyCode.valueOf(wrong.name()));
                    assertNothingIsCutShort();
                    press(KeyCode.ENTER);
                });
                press(KeyCode.valueOf(step.right().direction().name()));
            }
            assertNothingIsCutShort();
            press(KeyCode.ENTER);
        }

        assertThat(ask(this::page)).isEqualTo(Page.LEARN);
        assertNothingIsCutShort();
    }

    private void assertNothingIsCutShort() {
        layOut();
        assertThat(ask(this::texts)).isNotEmpty().noneMatch(text -> text.endsWith("..."));
    }

    private void press(KeyCode key) {
        act(() -> fireKey(key, false, true));
    }
}
