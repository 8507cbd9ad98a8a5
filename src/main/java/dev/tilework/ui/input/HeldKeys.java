package dev.tilework.ui.input;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Tells a held key's repeats from new presses, which JavaFX reports alike. Only the key pressed last repeats. */
public final class HeldKeys {
    private @Nullable KeyCode code;
    private String text = "";

    /** Notes a press, and returns whether it is only a repeat. */
    public boolean press(KeyEvent key) {
        boolean repeat = key.getCode() == code
                && (code != KeyCode.UNDEFINED || key.getText().equals(text));
        code = key.getCode();
        text = key.getText();
        return repeat;
    }

    public void release(KeyEvent key) {
        // On macOS a key that is let go while Cmd is down may report no release of its own.
        if (key.getCode() == code || key.getCode() == KeyCode.COMMAND) {
            forget();
        }
    }

    /** A release that happens in another window is never reported. */
    public void forget() {
        code = null;
    }
}
