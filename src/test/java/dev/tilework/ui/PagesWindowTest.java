package dev.tilework.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Events;
import dev.tilework.Games;
import dev.tilework.format.JournalText;
import dev.tilework.settings.AnimationSpeed;
import dev.tilework.settings.Language;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.storage.DataFolder;
import dev.tilework.storage.Store;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.navigation.Page;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class PagesWindowTest extends InWindow {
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
    void aSettingAppliesAtOnceAndIsRemembered() {
        open(Games.played(1, 5));
        go(Page.SETTINGS);
        clickLabelled("Dark");
        clickLabelled("简体中文");
        go(Page.PLAY);

        assertThat(text("#newGame")).isEqualTo("新游戏");
        assertThat(ask(() -> stage.getScene().getStylesheets().get(0))).endsWith("dark.css");
        store.flush();
        assertThat(Store.peekSettings(new DataFolder(folder)).get(Setting.LANGUAGE))
                .isEqualTo(Language.ZH);
    }

    @Test
    void settingsOpenOnTheThemeInUse() {
        open(Games.played(1, 5));
        act(() -> services.preferences().set(Setting.THEME, Theme.PAPER));
        go(Page.SETTINGS);

        assertThat(ask(() -> stage.getScene().getFocusOwner().getUserData())).isEqualTo(Theme.PAPER);
    }

    @Test
    void aListAlwaysOpensUnderItsButtonAndOnTheChosenValue() {
        open(Games.played(1, 5));
        go(Page.NEW_GAME);
        act(() -> find("#rows").requestFocus());
        for (String next : List.of("5", "6")) {
            robot.type(KeyCode.SPACE);
            await(() -> popup().isPresent());
            assertThat(ask(() -> popup().orElseThrow().getY()))
                    .isGreaterThanOrEqualTo(
                            ask(() -> find("#rows").localToScreen(0, 0).getY()));
            robot.type(KeyCode.DOWN, KeyCode.ENTER);

            assertThat(text("#rows")).isEqualTo(next);
            assertThat(ask(this::popup)).isEmpty();
        }
    }

    @Test
    void arrowsChooseAlongARowOfOptionsAndLeaveAcrossIt() {
        open(Games.played(1, 5));
        go(Page.SETTINGS);
        robot.type(KeyCode.RIGHT, KeyCode.DOWN, KeyCode.DOWN, KeyCode.LEFT);

        assertThat(ask(() -> services.preferences().get(Setting.THEME))).isEqualTo(Theme.DARK);
        assertThat(ask(() -> services.preferences().get(Setting.LANGUAGE))).isEqualTo(Language.SYSTEM);
        assertThat(ask(() -> services.preferences().get(Setting.ANIMATION))).isEqualTo(AnimationSpeed.SLOW);
    }

    @Test
    void theMenuKeepsItsPlaceUntilTheGameGoesOn() {
        open(Games.played(1, 5));
        robot.type(KeyCode.ESCAPE, KeyCode.TAB, KeyCode.TAB, KeyCode.ENTER, KeyCode.ESCAPE);
        assertThat(ask(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("newGame");

        robot.type(KeyCode.ESCAPE, KeyCode.ESCAPE);
        assertThat(ask(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("resume");
    }

    @Test
    void pageDownTurnsAWholePage() {
        open(Games.played(1, 5));
        resize(360, 480);
        go(Page.HELP);
        double before = ask(() -> find(".form").localToScene(0, 0).getY());
        robot.type(KeyCode.PAGE_DOWN);
        layOut();

        assertThat(before - ask(() -> find(".form").localToScene(0, 0).getY())).isGreaterThan(300);
    }

    @Test
    void aDoubleClickDoesNotReachThePageThatItsFirstHalfOpened() {
        open(Games.played(1, 5));
        go(Page.LIBRARY);
        await(() -> !find("#watch").isDisabled());
        click("#watch");
        await(() -> page() == Page.REVIEW);
        layOut();
        click("#back");
        await(() -> page() == Page.LIBRARY && !find("#delete").isDisabled());
        act(() -> secondClick(find("#delete")));

        assertThat(game().moves()).isEqualTo(5);
    }

    @Test
    void aDeletedGameCanBeBroughtBackAndResumed() {
        open(Games.played(1, 5));
        go(Page.LIBRARY);
        await(() -> !find("#delete").isDisabled());
        click("#delete");
        await(() -> find("#undelete").isVisible());
        assertThat(game().moves()).isZero();

        click("#undelete");
        await(() -> !find("#resume").isDisabled());
        assertThat(game().moves()).isEqualTo(5);
        click("#resume");
        await(() -> page() == Page.PLAY);
        assertThat(boardOnScreen()).isEqualTo(Games.played(1, 5).game().board());
    }

    @Test
    void aReplayPastedIntoTheViewerTakesItOver() {
        open(Games.played(1, 5));
        for (int moves : List.of(30, 12)) {
            desktop.clipboard = JournalText.replay(Games.played(2, moves));
            shortcut(KeyCode.V);
            await(() -> find("#scrubber") instanceof Slider scrubber && scrubber.getMax() == moves);
        }

        assertThat(text("#moveNumber")).endsWith("of 12");
    }

    @Test
    void snakesFieldIsAsWideAsTheWindowAllows() {
        open(Games.played(1, 5));
        go(Page.SNAKE);

        assertThat(ask(() -> find("#field").getLayoutBounds().getWidth())).isGreaterThan(0.9 * stage.getWidth());
    }

    @Test
    void aBadPasteIsExplainedAndChangesNothing() {
        open(Games.played(1, 5));
        desktop.clipboard = "2 0/0 37";
        shortcut(KeyCode.V);
        await(() -> find(".dialog") != null);
        robot.type(KeyCode.A, KeyCode.S, KeyCode.ESCAPE);

        assertThat(ask(() -> find(".dialog"))).isNull();
        assertThat(ask(this::page)).isEqualTo(Page.PLAY);
        assertThat(game().moves()).isEqualTo(5);
    }

    @Test
    void snakeRunsPausesAndEndsWhereItCrashed() {
        open(Games.played(1, 5));
        act(() -> launcher.newSnake(
                new SnakeOptions(SnakeOptions.Speed.TURBO, SnakeOptions.Edges.WRAP, SnakeOptions.Field.SMALL)));
        robot.type(KeyCode.UP, KeyCode.SPACE);
        assertThat(text("#pause")).isEqualTo("Resume");

        act(() -> services.navigator().open(Page.NEW_SNAKE));
        act(() -> launcher.newSnake(SnakeOptions.CLASSIC));
        robot.moveTo(centreOf("#field"))
                .press(MouseButton.PRIMARY)
                .moveBy(0, -80)
                .release(MouseButton.PRIMARY);
        await(() -> find("#panel").isVisible());
        assertThat(text("#outcome")).isEqualTo("You hit the wall");
        assertThat(ask(() -> find(".snake-crash").isVisible())).isTrue();

        robot.type(KeyCode.ENTER);
        assertThat(text("#banner")).contains("start");
    }

    private static void secondClick(Node target) {
        for (var type : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED, MouseEvent.MOUSE_CLICKED)) {
            target.fireEvent(Events.mouse(type, 0, 0, 2));
        }
    }

    private Optional<Window> popup() {
        return Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .findFirst();
    }
}
