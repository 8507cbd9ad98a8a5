package dev.tilework.ui.study.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.review.Habit;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.learn.Stage;
import dev.tilework.learn.Training;
import dev.tilework.learn.Transcript;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrainingViewModelTest extends WithoutWindow {
    private TrainingViewModel model;

    @BeforeEach
    void start() {
        open();
    }

    @Test
    void aNewcomerTrainsOnSmallTilesAndAMoveOutOfTheCornerEndsTheTry() {
        train(new Route.Training(Habit.KEEP_CORNER));
        assertThat(said().headline()).isEqualTo("Make 256 without leaving the corner");

        model.move(Direction.UP);
        Board spoilt = run().board();
        model.move(Direction.DOWN);

        assertThat(said().words()).startsWith("Up left 128 outside the corner");
        assertThat(said().ringed()).extracting(spoilt::valueAt).containsExactly(128L);
        assertThat(run().board()).isEqualTo(spoilt);
        model.proceed();
        assertThat(run().isOver()).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void everyStagesDrillIsWonByFollowingTheCoachButNotCounted(Stage stage) {
        train(new Route.Training(stage.drill().habit(), OptionalLong.of(stage.tile())));
        for (int tries = 0; tries < 4 && !run().isWon(); tries++) {
            model.startAgain();
            playOut(() -> {
                model.hint();
                settle();
                return run().shown().orElseThrow();
            });
            assertThat(run().breach()).isEmpty();
        }

        assertThat(run().isWon()).isTrue();
        assertThat(new Transcript(store).wins(stage.drill())).isZero();
    }

    @Test
    void theThirdWinWithoutHelpFinishesTheDrillAndLeadsBack() {
        train(new Route.Training(Habit.THREE_DIRECTIONS));
        for (int tries = 0; tries < 10 && page() instanceof Route.Training; tries++) {
            playOut(() -> new WithinRule(run().board(), run().rule(), 256)
                    .put(shared.coach(), Progress.UNWATCHED)
                    .orElseThrow());
            model.proceed();
        }
        settle();

        assertThat(page()).isEqualTo(Page.PLAY);
        assertThat(new Transcript(store).wins(new Training(Habit.THREE_DIRECTIONS, 256)))
                .isEqualTo(3);
    }

    private void playOut(Supplier<Direction> player) {
        while (!run().isOver()) {
            time.pass(2000);
            model.move(player.get());
        }
    }

    private void train(Route.Training route) {
        model = go(route, TrainingViewModel.class);
        settle();
    }

    private Run run() {
        return model.run().getValue().orElseThrow();
    }

    private Answer said() {
        return new RunText(run(), shared.messages).answer();
    }
}
