package dev.tilework.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.level.Corner;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.text.Bundle;
import dev.tilework.twenty48.Game;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@TestInstance(Lifecycle.PER_CLASS)
class LessonTest {
    private final Coach coach = Coach.withoutCache();

    static Stream<Named<Lesson>> lessons() {
        return Lesson.all().stream().map(lesson -> Named.of(lesson.id(), lesson));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void theCoachConfirmsEveryMoveThatIsCalledRightOrWrong(Lesson lesson) {
        Game game = lesson.start().start(0);
        for (Lesson.Step step : lesson.steps()) {
            Advice advice =
                    coach.study(game.board(), game.rules(), Progress.UNWATCHED).orElseThrow();

            assertThat(advice.grade(step.right().direction()).map(Grade::isError))
                    .as("%s on %s", step.right().direction(), game.board())
                    .contains(false);
            for (Direction wrong : step.wrong()) {
                assertThat(advice.grade(wrong).map(Grade::isError))
                        .as("%s on %s", wrong, game.board())
                        .contains(true);
            }
            game = game.replay(step.right()).after();
        }
        assertThat(lesson.steps()).anyMatch(step -> !step.wrong().isEmpty());
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void inEveryCornerItIsTheSameLineInAMirror(Lesson lesson) {
        for (Corner corner : Corner.values()) {
            Lesson mirrored = lesson.in(corner);

            assertThat(endOf(mirrored)).isEqualTo(new Mirror(corner).of(endOf(lesson)));
            assertThat(mirrored.steps())
                    .noneMatch(step -> step.wrong().contains(step.right().direction()));
            assertThat(mirrored.in(corner)).isEqualTo(lesson);
        }
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void itHasItsWords(Lesson lesson) {
        assertThat(Bundle.english().texts().keySet())
                .containsAll(Stream.of("title", "task", "wrong", "moral")
                        .map(part -> "lesson." + lesson.id() + "." + part)
                        .toList());
    }

    private static Setup endOf(Lesson lesson) {
        Game game = lesson.start().start(0);
        for (Lesson.Step step : lesson.steps()) {
            game = game.replay(step.right()).after();
        }
        return Setup.of(game);
    }
}
