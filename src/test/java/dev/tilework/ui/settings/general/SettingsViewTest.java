package dev.tilework.ui.settings.general;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.settings.AnimationSpeed;
import dev.tilework.settings.Language;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.storage.DataFolder;
import dev.tilework.storage.Store;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.shell.navigation.Page;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SettingsViewTest extends InWindow {
    @BeforeEach
    void play() {
        open(Games.played(1, 5));
    }

    @Test
    void aSettingAppliesAtOnceAndIsRemembered() {
        go(Page.SETTINGS);
        clickLabelled("Dark");
        click("#language");
        clickLabelled("简体中文");
        go(Page.PLAY);

        assertThat(text("#newGame")).isEqualTo("新游戏");
        assertThat(ask(() -> stage.getScene().getStylesheets().get(0))).endsWith("dark.css");
        store.flush();
        assertThat(Store.peekSettings(new DataFolder(folder)).get(Setting.LANGUAGE))
                .isEqualTo(new Language("zh"));
    }

    @Test
    void settingsOpenOnTheThemeInUse() {
        act(() -> shared.preferences.set(Setting.THEME, Theme.PAPER));
        go(Page.SETTINGS);

        assertThat(ask(() -> stage.getScene().getFocusOwner().getUserData())).isEqualTo(Theme.PAPER);
    }

    @Test
    void arrowsChooseAlongARowOfOptionsAndLeaveAcrossIt() {
        go(Page.SETTINGS);

        robot.type(KeyCode.RIGHT, KeyCode.DOWN, KeyCode.RIGHT);

        assertThat(ask(() -> shared.preferences.get(Setting.THEME))).isEqualTo(Theme.DARK);
        assertThat(ask(() -> shared.preferences.get(Setting.ANIMATION))).isEqualTo(AnimationSpeed.SLOW);
    }
}
