package dev.tilework.cli;

import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.snake.Mazes;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import org.junit.jupiter.api.Test;

class SnakeReportTest {
    @Test
    void drawsTheWallsTheSnakeAndTheFood() {
        SnakeGame game = SnakeGame.start(Mazes.ALL.get(0), 1).step(RIGHT).step(UP);

        assertThat(new SnakeReport(game).json().get("board").getAsString().split("/"))
                .containsSequence("...##.......##...", ".................", ".....^...........", "...ooo.....*.....");
    }

    @Test
    void aFieldIsNamedUnlessItsSizeTellsIt() {
        assertThat(SnakeReport.rules(SnakeOptions.parse("fast-walls-small"))).isEqualTo("fast-walls");
        assertThat(SnakeReport.rules(SnakeOptions.BRISK)).isEqualTo("fast-walls-brisk");
    }
}
