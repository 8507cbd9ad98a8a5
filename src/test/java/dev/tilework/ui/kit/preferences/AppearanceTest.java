package dev.tilework.ui.kit.preferences;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.settings.AnimationSpeed;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.settings.Toggle;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.kit.system.SystemAppearance;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AppearanceTest extends WithoutWindow {
    @Test
    void aNewPlayerFollowsTheDesktopAndTheNextStartDoesNotWaitForIt() {
        desktopLook = Optional.of(new SystemAppearance(true, true));
        open();
        settle();
        assertThat(shared.appearance.theme().getValue()).isEqualTo(Theme.DARK);

        open();

        assertThat(shared.appearance.theme().getValue()).isEqualTo(Theme.DARK);
        assertThat(shared.appearance.speed()).isEqualTo(AnimationSpeed.NONE);
    }

    @Test
    void comingBackToTheWindowNoticesAChange() {
        open();
        settle();
        desktopLook = Optional.of(new SystemAppearance(true, false));

        shared.appearance.windowFocused();
        time.pass(1000);
        settle();

        assertThat(shared.appearance.theme().getValue()).isEqualTo(Theme.DARK);
    }

    @Test
    void anEarlierPlayersThemeAndAChosenSpeedStand() {
        desktopLook = Optional.of(new SystemAppearance(true, true));
        open(Games.played(1, 3));
        shared.preferences.set(Setting.DESKTOP_STILL, Toggle.ON);
        shared.preferences.set(Setting.DESKTOP_DARK, Toggle.ON);
        shared.preferences.set(Setting.ANIMATION, AnimationSpeed.FAST);

        assertThat(shared.appearance.theme().getValue()).isEqualTo(Theme.LIGHT);
        assertThat(shared.appearance.speed()).isEqualTo(AnimationSpeed.FAST);
    }

    @Test
    void choosingTheThemeThatAnOptionHasSetSavesIt() {
        open(Games.played(1, 3));
        shared.preferences.override(Setting.THEME, Theme.PAPER);
        assertThat(store.settings().get(Setting.THEME)).isEqualTo(Theme.LIGHT);

        shared.preferences.set(Setting.THEME, Theme.PAPER);

        assertThat(store.settings().get(Setting.THEME)).isEqualTo(Theme.PAPER);
    }
}
