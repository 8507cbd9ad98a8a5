package dev.tilework.ui.study.learn;

import dev.tilework.grid.Direction;
import dev.tilework.learn.Setup;
import dev.tilework.ui.game.session.BoardUpdate;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableValue;

/** A position that asks for a move, and says whether it was the right one. */
public sealed interface Exercise permits LessonViewModel, PuzzleViewModel {
    ReadOnlyObjectProperty<BoardUpdate> board();

    ObservableValue<Prompt> prompt();

    /** Returns the position that was set. */
    Setup setup();

    default void shown() {}

    void move(Direction direction);

    /** Points out the move. */
    void hint();

    /** Sets the same position again. */
    void retry();

    /** Takes a wrong move back, or goes on from a solved position. */
    void proceed();
}
