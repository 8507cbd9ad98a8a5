package dev.tilework.ui.controls;

import dev.tilework.grid.Direction;
import dev.tilework.ui.input.Command;
import javafx.scene.Node;
import javafx.scene.Parent;

/** One page of the window. The shell tells it when it comes and goes, and passes it keys and commands. */
public interface Screen {
    Parent root();

    /** Returns the node that has the focus when the page opens. */
    Node firstFocus();

    default void shown() {}

    default void hidden() {}

    /** Told, while the page is shown, whether the window is in front of the player. */
    default void attended(boolean attended) {}

    /** Returns whether the page had a use for the command. */
    default boolean perform(Command command) {
        return false;
    }

    /** Returns whether the page had a use for the key; if not, arrows move the focus as usual. */
    default boolean steer(Direction direction, boolean repeat) {
        return false;
    }
}
