package dev.tilework.ui.snake;

import dev.tilework.grid.Direction;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.snake.pace.Pacer;
import java.util.Optional;
import javafx.beans.value.ObservableValue;

/** What {@link SnakeView} shows and steers: one player's game, or a match between two. */
public sealed interface SnakeScreenModel extends PageModel permits SnakeViewModel, DuelViewModel {
    Pacer pacer();

    ObservableValue<Scoreboard> scoreboard();

    /** Returns nothing until the game or the round has ended. */
    ObservableValue<Optional<Ending>> ending();

    void steer(Direction direction, boolean byLetter);

    /** Does what Enter does: goes on to whatever follows an ending. */
    void playOn();

    void restart();

    void chooseGame();

    default void watch() {}

    @Override
    default void hidden() {
        pacer().pause();
    }

    @Override
    default void attended(boolean attended) {
        if (!attended) {
            pacer().pause();
        }
    }
}
