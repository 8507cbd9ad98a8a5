package dev.tilework.ui.settings.general;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.settings.LetterKeys;
import dev.tilework.settings.Setting;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Keystroke;
import dev.tilework.ui.shell.navigation.Page;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LetterChoiceTest extends WithoutWindow {
    private SettingsViewModel model;

    @BeforeEach
    void putSoundOnH() {
        open();
        shared.preferences.set(Setting.KEYS, "MUTE:H HINT:F2");
        model = go(Page.SETTINGS, SettingsViewModel.class);
    }

    @Test
    void lettersThatAreTakenMoveOnlyWhenThePlayerSaysSo() {
        model.chooseLetters(LetterKeys.HJKL);
        assertThat(question()).contains("H is the key for");
        assertThat(commandsFor(KeyCode.A)).containsExactly(Command.LEFT);

        answer(0);

        assertThat(commandsFor(KeyCode.H)).containsExactly(Command.LEFT);
        assertThat(commandsFor(KeyCode.M)).containsExactly(Command.MUTE);
        assertThat(commandsFor(KeyCode.F2)).containsExactly(Command.HINT);
    }

    @Test
    void lettersThatAreFreeNeedNoQuestion() {
        model.chooseLetters(LetterKeys.ZQSD);

        assertThat(question()).isEmpty();
        assertThat(commandsFor(KeyCode.Q)).containsExactly(Command.LEFT);
    }

    private List<Command> commandsFor(KeyCode code) {
        return shared.keymap.getValue().commandsFor(Keystroke.of(code));
    }
}
