package dev.tilework.ui.snake;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.ModelWiring;
import dev.tilework.grid.Cell;
import dev.tilework.settings.Setting;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.snake.Snakes;
import dev.tilework.ui.WithoutWindow;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnakeViewModelTest extends WithoutWindow {
    private SnakeViewModel model;
    private double frameTime;

    @BeforeEach
    void openSnake() {
        open();
        model = new ModelWiring(shared).snake();
    }

    @Test
    void waitsForAnyFirstKeyButTheReverse() {
        model.steer(LEFT);
        frames(1000, 16);
        assertThat(model.game().steps()).isZero();

        model.steer(DOWN);
        assertThat(model.game().head()).isEqualTo(new Cell(8, 5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {4, 16.7, 33, 100})
    void theStepDoesNotDependOnTheFrameRate(double frameMillis) {
        model.steer(RIGHT);
        frames(15 * 220 + 110, frameMillis);

        assertThat(model.game().steps()).isEqualTo(16);
    }

    @Test
    void aStallIsNotFollowedByCatchUpSteps() {
        model.steer(RIGHT);
        frames(100, 16);
        frameTime += 3000;
        frames(200, 16);

        assertThat(model.game().steps()).isEqualTo(2);
    }

    @Test
    void threeQuickTurnsMakeTheFirstTwoAndThenStopSteering() {
        model.steer(RIGHT);
        List.of(UP, LEFT, DOWN, RIGHT).forEach(model::steer);
        frames(4 * 220 + 50, 16);

        assertThat(model.game().head()).isEqualTo(new Cell(6, 3));
        assertThat(model.game().over()).isFalse();
    }

    @Test
    void noTurnFromBeforeOrDuringAPauseSteersAfterIt() {
        model.steer(RIGHT);
        model.steer(UP);
        model.togglePause();
        model.steer(DOWN);
        assertThat(model.state().getValue().needsFrames()).isFalse();

        model.togglePause();
        model.steer(DOWN);
        frames(SnakeViewModel.COUNT_FROM * SnakeViewModel.COUNT_MILLIS + 100, 16);
        assertThat(model.game().steps()).isEqualTo(1);

        frames(200, 16);
        assertThat(model.game().head()).isEqualTo(new Cell(7, 7));
    }

    @Test
    void theMenuPausesAndLeavingItCountsDown() {
        model.steer(RIGHT);
        model.hidden();
        assertThat(model.state().getValue()).isEqualTo(SnakeViewModel.State.PAUSED);

        model.shown();
        assertThat(model.state().getValue()).isEqualTo(SnakeViewModel.State.COUNTING_DOWN);
    }

    @Test
    void aKeptGameComesBackPaused() {
        model.steer(DOWN);
        open();
        SnakeViewModel reopened = new ModelWiring(shared).snake();

        assertThat(reopened.game()).isEqualTo(model.game());
        assertThat(reopened.state().getValue()).isEqualTo(SnakeViewModel.State.PAUSED);
    }

    @Test
    void aNewGameFilesTheRunAndOffersTheWayBack() {
        model.steer(DOWN);
        model.newGame();
        assertThat(store.games().lastSnake()).isEmpty();

        takeTheOffer();
        assertThat(model.game().steps()).isEqualTo(1);
        assertThat(model.state().getValue()).isEqualTo(SnakeViewModel.State.PAUSED);
    }

    @Test
    void eachCombinationKeepsItsOwnBest() {
        shared.preferences.set(Setting.SNAKE, Snakes.SMALL_WRAP);
        model.shown();
        eatTwice();
        assertThat(model.best()).isEqualTo(10);
        assertThat(model.isNewBest()).isTrue();

        model.newGame();
        eatTwice();
        assertThat(model.isNewBest()).as("a tie").isFalse();

        shared.preferences.set(Setting.SNAKE, SnakeOptions.CLASSIC);
        model.newGame();
        assertThat(model.best()).isZero();
    }

    private void eatTwice() {
        while (model.game().score() < 10) {
            model.steer(Snakes.tour(model.game()));
            frames(20, 20);
        }
    }

    private void frames(double duration, double frameMillis) {
        for (double end = frameTime + duration; frameTime < end; frameTime += frameMillis) {
            model.frame(frameTime);
        }
    }
}
