package dev.tilework.ui.snake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.navigation.Page;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class SnakeViewTest extends InWindow {
    @Test
    void theFieldIsAsWideAsTheWindowAllows() {
        open(Games.played(1, 5));
        go(Page.SNAKE);

        assertThat(ask(() -> find("#field").getLayoutBounds().getWidth())).isGreaterThan(0.9 * stage.getWidth());
    }

    @Test
    void runsPausesAndEndsWhereItCrashed() {
        open(Games.played(1, 5));
        act(() -> shared.snake.startNew(
                new SnakeOptions(SnakeOptions.Speed.TURBO, SnakeOptions.Edges.WRAP, SnakeOptions.Field.SMALL)));
        robot.type(KeyCode.UP, KeyCode.SPACE);
        assertThat(text("#pause")).isEqualTo("Resume");

        go(Page.NEW_SNAKE);
        act(() -> shared.snake.startNew(SnakeOptions.CLASSIC));
        robot.moveTo(centreOf("#field"))
                .press(MouseButton.PRIMARY)
                .moveBy(0, -80)
                .release(MouseButton.PRIMARY);
        await(() -> find("#panel").isVisible());
        assertThat(text("#outcome")).isEqualTo("You hit the wall");
        assertThat(ask(() -> find(".snake-crash").isVisible())).isTrue();

        robot.type(KeyCode.ENTER);
        assertThat(text("#banner")).contains("start");
    }
}
