package dev.tilework.ui.study.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.level.Corner;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Lesson;
import dev.tilework.learn.Stage;
import dev.tilework.learn.Transcript;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.exercise.Exercising;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LessonTaskTest extends Exercising {
    @BeforeEach
    void openLearn() {
        open();
        shared.navigator.open(Page.LEARN);
    }

    @Test
    void aWrongMoveIsPlayedOnUntilItsHarmShowsAndThenTakenBack() {
        take(Stage.CORNER, 0, Corner.BOTTOM_LEFT);
        move(Direction.DOWN);
        Board asked = shown();

        move(Direction.UP);
        Board spoilt = shown();
        assertThat(said().headline()).isEqualTo("Not Up");
        move(Direction.LEFT);
        assertThat(shown()).isEqualTo(spoilt).isNotEqualTo(asked);

        time.pass(2000);
        assertThat(said().words()).isEqualTo("The 4 has the corner, and no single move brings 128 into it.");
        assertThat(said().ringed()).map(shown()::valueAt).containsExactly(4L, 128L);

        proceed();
        assertThat(shown()).isEqualTo(asked);
        assertThat(said().headline()).isEqualTo("Yes. One move to go");
    }

    @Test
    void aLineThatIsTakenBackMidwayPlaysNoFurther() {
        take(Stage.CORNER, 0, Corner.BOTTOM_LEFT);
        Board asked = shown();
        move(Direction.RIGHT);
        retry();
        time.pass(5000);

        assertThat(shown()).isEqualTo(asked);
        assertThat(said().headline()).isEqualTo("Your move");
    }

    @Test
    void aMoveThatIsNeitherIsNotPlayedAndNotCalledWrong() {
        take(Stage.CHAIN, 2, Corner.BOTTOM_LEFT);
        move(Direction.RIGHT);
        Board asked = shown();
        move(Direction.LEFT);

        assertThat(shown()).isEqualTo(asked);
        assertThat(said().tone()).isEqualTo(Tone.PLAIN);
        assertThat(said().headline()).contains("another move");
    }

    @Test
    void followingTheHintsFinishesALessonWhoseWordsFitItsCorner() {
        take(Stage.DIRECTIONS, 0, Corner.TOP_RIGHT);
        while (said().tone() == Tone.PLAIN) {
            hint();
            move(marked(Tone.GOOD).get(0));
        }
        assertThat(said().words()).contains("Keep Down for when nothing else moves");
        proceed();

        assertThat(page()).isEqualTo(Page.LEARN);
        assertThat(new Transcript(store).hasFinished("three-ways")).isTrue();
    }

    private void take(Stage stage, int index, Corner corner) {
        shared.navigator.open(new Route.Exercise(
                List.of(new LessonTask(Lesson.of(stage).get(index), corner, new Transcript(store), shared.messages)),
                0));
    }
}
