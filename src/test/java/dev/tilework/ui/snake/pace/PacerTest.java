package dev.tilework.ui.snake.pace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.grid.Direction;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.Snakes;
import dev.tilework.ui.snake.field.FieldState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PacerTest {
    private SnakeGame game = SnakeGame.start(Snakes.SMALL_WRAP, 1);
    private final Pacer pacer = new Pacer(FieldState.of(game), () -> 220, this::step);
    private final Frames frames = new Frames(pacer);

    @ParameterizedTest
    @ValueSource(doubles = {4, 16.7, 33, 100})
    void theStepDoesNotDependOnTheFrameRate(double frameMillis) {
        pacer.run();
        frames.play(15 * 220 + 110, frameMillis);

        assertThat(game.steps()).isEqualTo(16);
    }

    @Test
    void aStallIsNotFollowedByCatchUpSteps() {
        pacer.run();
        frames.play(100);
        frames.stall(3000);
        frames.play(200);

        assertThat(game.steps()).isEqualTo(2);
    }

    @Test
    void afterAPauseItCountsDownAndTheSnakeDoesNotSlipBack() {
        pacer.run();
        frames.play(111, 10);
        pacer.togglePause();
        pacer.togglePause();
        assertThat(pacer.countdown().get()).isEqualTo(3);

        frames.play(Pacer.COUNT_FROM * Pacer.COUNT_MILLIS + 50);

        assertThat(pacer.phase().get()).isEqualTo(Phase.RUNNING);
        assertThat(pacer.progress().get()).isEqualTo(0.5);
        assertThat(game.steps()).isEqualTo(1);
    }

    private FieldState step() {
        game = game.step(Direction.RIGHT);
        return FieldState.of(game);
    }
}
