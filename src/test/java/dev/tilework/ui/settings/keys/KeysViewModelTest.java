package dev.tilework.ui.settings.keys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.settings.Setting;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Keystroke;
import dev.tilework.ui.shell.navigation.Page;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KeysViewModelTest extends WithoutWindow {
    private KeysViewModel model;

    @BeforeEach
    void openThePage() {
        open();
        model = go(Page.KEYS, KeysViewModel.class);
    }

    @Test
    void aReboundKeyIsRoutedNamedAndRemembered() {
        bind(Command.HINT, KeyCode.H);
        open();

        assertThat(shared.keymap.getValue().commandsFor(Keystroke.of(KeyCode.H)))
                .containsExactly(Command.HINT);
        assertThat(shared.keymap.getValue().labels(Command.HINT)).containsExactly("H");
    }

    @Test
    void aKeyThatIsTakenIsShownAsSuchAndMovesOnlyWhenThePlayerSaysSo() {
        bind(Command.HINT, KeyCode.W);
        assertThat(question()).contains("“Up”");
        assertThat(model.keysOf(Command.UP).getValue()).isEqualTo("W");

        answer(0);

        assertThat(shared.keymap.getValue().commandsFor(Keystroke.of(KeyCode.W)))
                .containsExactly(Command.HINT);
        assertThat(model.lacksAKey(Command.UP).getValue()).isTrue();
        model.restoreUsualKeys();
        assertThat(shared.keymap.getValue().commandsFor(Keystroke.of(KeyCode.W)))
                .containsExactly(Command.UP);
    }

    @ParameterizedTest
    @EnumSource(names = {"ESCAPE", "ENTER", "TAB", "LEFT", "SHIFT"})
    void keysWithAFixedJobCannotBeTaken(KeyCode code) {
        bind(Command.HINT, code);

        assertThat(model.isUsual().getValue()).isTrue();
    }

    @Test
    void bindingsThatCannotBeReadLeaveEscAndTheArrowsWorking() {
        shared.preferences.set(Setting.KEYS, "back:x hint:escape undo:left nonsense : redo:no_such_key");

        assertThat(shared.keymap.getValue().commandsFor(Keystroke.of(KeyCode.ESCAPE)))
                .containsExactly(Command.BACK);
        assertThat(shared.keymap.getValue().commandsFor(Keystroke.of(KeyCode.LEFT)))
                .containsExactly(Command.LEFT);
    }

    private void bind(Command command, KeyCode code) {
        model.listenFor(command);
        assertThat(model.press(Keystroke.of(code))).isTrue();
    }
}
