package dev.tilework.ui.kit.controls;

import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Keystroke;
import dev.tilework.ui.kit.input.Steering;
import javafx.scene.Node;
import javafx.scene.Parent;

/** One page of the window. The shell tells it when it comes and goes, and passes it keys and commands. */
public interface Screen {
    Parent root();

    /** Returns the node that has the focus when the page opens. */
    Node firstFocus();

    /** Returns whether keys move something here, so that the focus should come back to it after a click. */
    default boolean isSteered() {
        return false;
    }

    default void shown() {}

    default void hidden() {}

    /** Told, while the page is shown, whether the window is in front of the player. */
    default void attended(boolean attended) {}

    /** Returns whether the page had a use for the command. */
    default boolean perform(Command command) {
        return false;
    }

    /** Returns whether the page has things to delete, so that a held delete key never turns into anything else. */
    default boolean deletes() {
        return false;
    }

    /** Returns whether the page had a use for the key; if not, arrows move the focus as usual. */
    default boolean steer(Steering steering) {
        return false;
    }

    /** Offered every key before the keymap is, for a page that reads keys as they are. Returns whether it took it. */
    default boolean intercept(Keystroke key) {
        return false;
    }
}
