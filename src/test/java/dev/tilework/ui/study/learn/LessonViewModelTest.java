package dev.tilework.ui.study.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.app.LearnModels;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Lesson;
import dev.tilework.learn.Setup;
import dev.tilework.learn.Transcript;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.shell.navigation.Page;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LessonViewModelTest extends WithoutWindow {
    private final Lesson lesson = new Lesson(
            "corner",
            new Setup(Rules.CLASSIC, Games.board("""
                     . 2 .
                    64 8 8
                    """)),
            List.of(
                    step(Direction.LEFT, new Cell(0, 2), Direction.RIGHT),
                    step(Direction.DOWN, new Cell(0, 1), Direction.RIGHT)));

    private LessonViewModel model;

    @BeforeEach
    void takeLesson() {
        open();
        LearnModels models = new LearnModels(shared);
        shared.navigator.open(Page.LEARN);
        models.takeLesson(List.of(lesson, lesson), 0);
        model = models.lesson();
    }

    @Test
    void aWrongMoveIsShownAndThenTakenBack() {
        model.move(Direction.LEFT);
        Board asked = shown();
        model.move(Direction.RIGHT);
        assertThat(prompt().stage()).isEqualTo(Prompt.Stage.WRONG);
        Board spoilt = shown();
        model.move(Direction.LEFT);
        assertThat(shown()).isEqualTo(spoilt).isNotEqualTo(asked);

        model.proceed();
        assertThat(shown()).isEqualTo(asked);
        assertThat(prompt().headline()).isEqualTo("Yes. One move to go");
    }

    @Test
    void aMoveThatIsNeitherIsNotPlayedAndNotCalledWrong() {
        model.move(Direction.UP);

        assertThat(shown()).isEqualTo(lesson.start().board());
        assertThat(prompt().stage()).isEqualTo(Prompt.Stage.ASKING);
        assertThat(prompt().headline()).contains("another move");
    }

    @Test
    void followingTheHintsFinishesOneLessonAfterAnotherAndThenGoesBack() {
        for (String counter : List.of("1 of 2", "2 of 2")) {
            assertThat(prompt().counter()).isEqualTo(counter);
            while (prompt().stage() == Prompt.Stage.ASKING) {
                model.hint();
                model.move(prompt().arrow().orElseThrow());
            }
            assertThat(shown()).hasToString("2 2 0/64 16 2");
            model.proceed();
        }

        assertThat(page()).isEqualTo(Page.LEARN);
        assertThat(new Transcript(store).hasFinished(lesson)).isTrue();
    }

    private static Lesson.Step step(Direction right, Cell newTile, Direction wrong) {
        return new Lesson.Step(new Move(right, new Tile(newTile, 2), Move.UNTIMED), Set.of(wrong));
    }

    private Board shown() {
        return model.board().get().board();
    }

    private Prompt prompt() {
        return model.prompt().getValue();
    }
}
