package dev.tilework.ui.snake.picker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.snake.Mazes;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.shell.navigation.Page;
import javafx.beans.value.ObservableValue;
import org.junit.jupiter.api.Test;

class NewSnakeViewModelTest extends WithoutWindow {
    @Test
    void aMazeThatWasClearedMeanwhileOpensTheNext() {
        open();
        NewSnakeViewModel model = go(Page.NEW_SNAKE, NewSnakeViewModel.class);
        ObservableValue<NewSnakeViewModel.Offers> offers = model.offers();
        assertThat(offers.getValue().mazes()).map(Offer::note).startsWith("0 / 10", "Locked");

        store.games().keep(store.games().draft(Games.snake(Mazes.ALL.get(0), 1)));
        leaveAndReturn();

        assertThat(offers.getValue().mazes()).map(Offer::note).startsWith("Cleared", "0 / 12", "Locked");
        assertThat(offers.getValue().mazesCleared()).startsWith("1 of 10 cleared");

        offers.getValue().mazes().get(1).start().run();

        assertThat(shared.snake().options()).isEqualTo(Mazes.ALL.get(1));
        assertThat(page()).isEqualTo(Page.SNAKE);
    }
}
