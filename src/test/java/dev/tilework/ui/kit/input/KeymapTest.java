package dev.tilework.ui.kit.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.settings.LetterKeys;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class KeymapTest {
    private final Keymap usual = new Keymap(false, LetterKeys.WASD, "");
    private final Keymap mac = new Keymap(true, LetterKeys.WASD, "");

    @ParameterizedTest
    @CsvSource({
        "WASD, W, UP",
        "ZQSD, Z, UP",
        "HJKL, J, DOWN",
        "WASD, KP_LEFT, LEFT",
        "WASD, NUMPAD4, LEFT",
        "HJKL, NUMPAD2, DOWN"
    })
    void lettersAndTheNumberPadMoveWithShiftOrWithout(LetterKeys letters, KeyCode code, Command move) {
        Keymap keymap = new Keymap(false, letters, "");

        assertThat(keymap.commandsFor(Keystroke.of(code))).containsExactly(move);
        assertThat(keymap.commandsFor(Keystroke.of(code).withShift(true))).containsExactly(move);
        assertThat(keymap.commandsFor(new Keystroke(code, false, false, true, false)))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void everyKeyThatHelpNamesLeadsToItsCommand(Command command) {
        for (Keymap keymap : List.of(usual, mac)) {
            assertThat(keymap.keysOf(command)).isNotEmpty().allSatisfy(key -> {
                assertThat(keymap.commandsFor(key)).contains(command);
                assertThat(keymap.labels(command)).contains(key.label());
            });
        }
    }

    @Test
    void aMacDeletesWithoutFnAndLeavesF11ToTheSystem() {
        assertThat(mac.commandsFor(Keystroke.of(KeyCode.BACK_SPACE))).containsExactly(Command.DELETE, Command.UNDO);
        assertThat(mac.commandsFor(Keystroke.of(KeyCode.F11))).isEmpty();
        assertThat(mac.label(Command.FULL_SCREEN)).isEqualTo("Ctrl+Cmd+F");
        assertThat(mac.label(Command.REDO)).isEqualTo("Cmd+Shift+Z");
    }
}
