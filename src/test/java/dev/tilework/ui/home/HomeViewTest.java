package dev.tilework.ui.home;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.navigation.Page;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class HomeViewTest extends InWindow {
    @Test
    void theKeyboardAloneStartsAnotherPreset() {
        open(Games.played(1, 5));
        robot.type(KeyCode.ESCAPE, KeyCode.TAB, KeyCode.TAB, KeyCode.ENTER);
        assertThat(ask(this::page)).isEqualTo(Page.NEW_GAME);

        robot.type(KeyCode.DOWN, KeyCode.ENTER);

        assertThat(ask(this::page)).isEqualTo(Page.PLAY);
        assertThat(game().rules()).isEqualTo(Rules.NORMAL);
    }

    @Test
    void theMenuKeepsItsPlaceUntilTheGameGoesOn() {
        open(Games.played(1, 5));
        robot.type(KeyCode.ESCAPE, KeyCode.TAB, KeyCode.TAB, KeyCode.ENTER, KeyCode.ESCAPE);
        assertThat(ask(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("newGame");

        robot.type(KeyCode.ESCAPE, KeyCode.ESCAPE);

        assertThat(ask(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("resume");
    }
}
