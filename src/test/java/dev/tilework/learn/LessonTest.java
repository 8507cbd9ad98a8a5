package dev.tilework.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.grid.Direction;
import dev.tilework.text.Bundle;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Move;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@TestInstance(Lifecycle.PER_CLASS)
class LessonTest {
    private final Coach coach = Coach.withoutCache();

    static Stream<Arguments> lessons() {
        return Arrays.stream(Stage.values())
                .flatMap(stage ->
                        Lesson.of(stage).stream().map(lesson -> Arguments.of(Named.of(lesson.id(), lesson), stage)));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void theCoachConfirmsAtTheStagesLevelEveryMoveThatIsCalledRightOrWrong(Lesson lesson, Stage stage) {
        Game game = lesson.start().start(0);
        for (Lesson.Step step : lesson.steps()) {
            Advice advice = advice(game, stage);
            List<Direction> errors = Puzzle.legalMoves(game.board()).stream()
                    .filter(move -> advice.grade(move).orElseThrow().isError())
                    .toList();

            assertThat(errors)
                    .as("on %s", game.board())
                    .doesNotContain(step.right().direction())
                    .containsExactlyInAnyOrderElementsOf(
                            step.wrong().stream().map(Mishap::wrongMove).toList());
            game = game.replay(step.right()).after();
        }
        assertThat(lesson.steps()).anyMatch(step -> !step.wrong().isEmpty());
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void aWrongMoveIsPlayedOnWithSoundReplies(Lesson lesson, Stage stage) {
        forEachMishap(lesson, (start, mishap) -> {
            Game game = start.replay(mishap.moves().get(0)).after();
            for (Move reply : mishap.moves().subList(1, mishap.moves().size())) {
                assertThat(advice(game, stage).grade(reply.direction()))
                        .as("on %s", game.board())
                        .contains(Grade.BEST);
                game = game.replay(reply).after();
            }
        });
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void inEveryCornerEachWrongLineEndsInItsHarm(Lesson lesson) {
        for (Corner corner : Corner.values()) {
            forEachMishap(lesson.in(corner), (start, mishap) -> {
                Board end = after(start, mishap.moves()).board();
                assertThat(mishap.harm().on(end, new Home(corner, false)))
                        .as("%s on %s", mishap.harm(), end)
                        .isPresent();
            });
        }
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void itStartsShortOfItsStagesTileAndEndsWithTheCornerHeld(Lesson lesson, Stage stage) {
        Game end = after(
                lesson.start().start(0),
                lesson.steps().stream().map(Lesson.Step::right).toList());

        assertThat(lesson.start().board().topTile()).isLessThan(stage.tile());
        assertThat(Mirror.DRAWN.holdsLargest(end.board())).isTrue();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void itHasItsWordsAndThePromptNamesNoMove(Lesson lesson) {
        Map<String, String> texts = Bundle.english().texts();
        String key = "lesson." + lesson.id();

        assertThat(texts).containsKeys(key + ".title", key + ".task", key + ".moral");
        assertThat(texts.get(key + ".task")).doesNotContainPattern("(?i)\\b(left|right|up|down|sideways)\\b");
    }

    private Advice advice(Game game, Stage stage) {
        return coach.hint(game.board(), game.rules(), stage.level(), Mirror.DRAWN, Budget.nodes(0));
    }

    private static void forEachMishap(Lesson lesson, BiConsumer<Game, Mishap> check) {
        Game game = lesson.start().start(0);
        for (Lesson.Step step : lesson.steps()) {
            for (Mishap mishap : step.wrong()) {
                check.accept(game, mishap);
            }
            game = game.replay(step.right()).after();
        }
    }

    private static Game after(Game start, List<Move> moves) {
        Game game = start;
        for (Move move : moves) {
            game = game.replay(move).after();
        }
        return game;
    }
}
