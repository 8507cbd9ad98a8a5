package dev.tilework.ui.snake.picker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.snake.Mazes;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.shell.navigation.Page;
import org.junit.jupiter.api.Test;

class CustomSnakeViewModelTest extends WithoutWindow {
    @Test
    void theChoicesAreForAnOpenFieldEvenAfterAMaze() {
        open();
        shared.snake().startNew(Mazes.ALL.get(0));
        CustomSnakeViewModel model = go(Page.CUSTOM_SNAKE, CustomSnakeViewModel.class);
        model.choose(SnakeOptions.Speed.TURBO);
        model.start();

        assertThat(shared.snake().options()).hasToString("turbo-walls-full");
    }
}
