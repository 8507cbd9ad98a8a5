package dev.tilework.ui.kit.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class HeldKeysTest {
    private long millis;
    private final HeldKeys held = new HeldKeys(() -> millis);

    @Test
    void aKeyRepeatsUntilItIsLetGo() {
        KeyEvent left = key(KeyCode.LEFT, false);
        assertThat(List.of(held.press(left), held.press(left))).containsExactly(false, true);

        held.release(left);

        assertThat(held.press(left)).isFalse();
    }

    @Test
    void onAMacAHeldShortcutRepeatsThoughEachPressIsFollowedByARelease() {
        assertThat(LongStream.of(0, 500, 80, 80).mapToObj(this::cmdPAfter)).containsExactly(false, true, true, true);
        assertThat(cmdPAfter(1500)).as("after a pause").isFalse();

        held.release(key(KeyCode.COMMAND, false));

        assertThat(cmdPAfter(80)).as("with Cmd pressed anew").isFalse();
    }

    private boolean cmdPAfter(long gap) {
        millis += gap;
        boolean repeat = held.press(key(KeyCode.P, true));
        held.release(key(KeyCode.P, true));
        return repeat;
    }

    private static KeyEvent key(KeyCode code, boolean cmd) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, false, false, false, cmd);
    }
}
