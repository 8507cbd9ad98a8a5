package dev.tilework.ui.study.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Lesson;
import dev.tilework.learn.Setup;
import dev.tilework.learn.Transcript;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.exercise.Exercising;
import dev.tilework.ui.study.task.Task;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LessonTaskTest extends Exercising {
    private final Lesson lesson = new Lesson(
            "corner",
            new Setup(Rules.CLASSIC, Games.board("""
                    . 2 .
                    64 8 8
                    """)),
            List.of(
                    step(Direction.LEFT, new Cell(0, 2), Direction.RIGHT),
                    step(Direction.DOWN, new Cell(0, 1), Direction.RIGHT)));

    @BeforeEach
    void takeLesson() {
        open();
        shared.navigator.open(Page.LEARN);
        Task task = new LessonTask(lesson, new Transcript(store), shared.messages);
        shared.navigator.open(new Route.Exercise(List.of(task, task), 0));
    }

    @Test
    void aWrongMoveIsShownAndThenTakenBack() {
        move(Direction.LEFT);
        Board asked = shown();

        move(Direction.RIGHT);
        assertThat(said().tone()).isEqualTo(Tone.BAD);
        Board spoilt = shown();
        move(Direction.LEFT);
        assertThat(shown()).isEqualTo(spoilt).isNotEqualTo(asked);

        proceed();
        assertThat(shown()).isEqualTo(asked);
        assertThat(said().headline()).isEqualTo("Yes. One move to go");
    }

    @Test
    void aMoveThatIsNeitherIsNotPlayedAndNotCalledWrong() {
        move(Direction.UP);

        assertThat(shown()).isEqualTo(lesson.start().board());
        assertThat(said().tone()).isEqualTo(Tone.PLAIN);
        assertThat(said().headline()).contains("another move");
    }

    @Test
    void followingTheHintsFinishesOneLessonAfterAnotherAndThenGoesBack() {
        for (int lessons = 0; lessons < 2; lessons++) {
            while (said().tone() == Tone.PLAIN) {
                hint();
                move(marked(Tone.GOOD).get(0));
            }
            assertThat(shown()).hasToString("2 2 0/64 16 2");
            proceed();
        }

        assertThat(page()).isEqualTo(Page.LEARN);
        assertThat(new Transcript(store).hasFinished(lesson.id())).isTrue();
    }

    private static Lesson.Step step(Direction right, Cell newTile, Direction wrong) {
        return new Lesson.Step(new Move(right, new Tile(newTile, 2), Move.UNTIMED), Set.of(wrong));
    }
}
