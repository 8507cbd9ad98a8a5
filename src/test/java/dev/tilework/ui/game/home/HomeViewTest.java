package dev.tilework.ui.game.home;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.shell.navigation.Page;
import javafx.geometry.Bounds;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HomeViewTest extends InWindow {
    @BeforeEach
    void play() {
        open(Games.played(1, 5));
    }

    @Test
    void theKeyboardAloneStartsARace() {
        robot.type(KeyCode.ESCAPE);
        shortcut(KeyCode.N);

        robot.type(KeyCode.RIGHT, KeyCode.ENTER);

        assertThat(ask(this::page)).isEqualTo(Page.PLAY);
        assertThat(game().rules()).isEqualTo(Rules.NORMAL);
    }

    @Test
    void homeKeepsItsPlaceUntilTheGameGoesOn() {
        robot.type(KeyCode.ESCAPE);
        click("#library");
        robot.type(KeyCode.ESCAPE);
        assertThat(ask(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("library");

        robot.type(KeyCode.ESCAPE, KeyCode.ESCAPE);

        assertThat(ask(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("resume");
    }

    @Test
    void aWideWindowShowsTheGameLargeBesideTheOtherCards() {
        go(Page.HOME);
        assertThat(ask(() -> isShown(find("#largeBoard")))).isFalse();

        resize(1600, 900);
        layOut();

        Bounds board =
                ask(() -> find("#largeBoard").localToScene(find("#largeBoard").getLayoutBounds()));
        assertThat(board.getHeight()).isGreaterThan(400);
        assertThat(board.getMaxX())
                .isLessThan(ask(() -> find("#learnTile").localToScene(0, 0).getX()));
    }

    @Test
    void aClickAnywhereOnACardOpensIt() {
        go(Page.HOME);

        awaitQuiet();
        click("#nextStep");

        assertThat(ask(this::page)).isEqualTo(Page.LEARN);
    }
}
