package dev.tilework.ui.snake.field;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.snake.Duel;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.snake.Snakes;
import org.junit.jupiter.api.Test;

class FieldStateTest {
    @Test
    void aPromptKeepsWellAwayFromTheFoodAndTheHead() {
        for (long seed = 0; seed < 20; seed++) {
            SnakeGame game = SnakeGame.start(SnakeOptions.CLASSIC, seed);
            while (game.steps() < 100 && !game.over()) {
                assertClear(FieldState.of(game), 0.18);
                game = game.step(Snakes.greedy(game));
            }
        }
    }

    @Test
    void aPromptFindsRoomBesideTwoSnakes() {
        assertClear(FieldState.of(Duel.start(Duel.field(), 1)), 0.13);
    }

    private static void assertClear(FieldState field, double share) {
        int rows = field.plan().size().rows();
        double promptRow = field.promptHeight() * rows - 0.5;

        assertThat(Math.abs(field.food().orElseThrow().row() - promptRow)).isGreaterThan(share * rows);
        assertThat(field.snakes()).allMatch(snake -> Math.abs(snake.head().row() - promptRow) > share * rows);
    }
}
