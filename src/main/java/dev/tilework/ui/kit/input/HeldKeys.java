package dev.tilework.ui.kit.input;

import java.util.function.LongSupplier;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Tells a held key's repeats from new presses, which JavaFX reports alike. Only the key pressed last repeats. */
public final class HeldKeys {
    /** Longer than macOS waits, as it comes, before a held key starts to repeat. */
    private static final long CMD_REPEAT_MILLIS = 700;

    private final LongSupplier millis;
    private @Nullable KeyCode code;
    private String text = "";
    private boolean withCmd;
    private long pressedAt;

    public HeldKeys(LongSupplier millis) {
        this.millis = millis;
    }

    /** Notes a press, and returns whether it is only a repeat. */
    public boolean press(KeyEvent key) {
        boolean same = key.getCode() == code
                && (code != KeyCode.UNDEFINED || key.getText().equals(text));
        boolean repeat = same && (!withCmd || millis.getAsLong() - pressedAt < CMD_REPEAT_MILLIS);
        code = key.getCode();
        text = key.getText();
        withCmd = key.isMetaDown();
        pressedAt = millis.getAsLong();
        return repeat;
    }

    /** macOS makes up a release after every Cmd shortcut, so there only letting go of Cmd, or a pause, ends a hold. */
    public void release(KeyEvent key) {
        if (key.getCode() == KeyCode.COMMAND || (key.getCode() == code && !withCmd)) {
            forget();
        }
    }

    /** A release that happens in another window is never reported. */
    public void forget() {
        code = null;
    }
}
