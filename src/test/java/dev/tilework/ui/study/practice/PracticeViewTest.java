package dev.tilework.ui.study.practice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.learn.SavedPositions;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.kit.controls.DropDown;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.util.Arrays;
import java.util.Comparator;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PracticeViewTest extends InWindow {
    @BeforeEach
    void openPage() {
        open(Games.played(1, 20));
        act(() -> shared.navigator.open(new Route.Practice(new Setup(Rules.CLASSIC, Board.parse("2 2 0/0 0 0")))));
    }

    @Test
    void aPositionIsSetUpByMouse() {
        click("#edit");
        click("#clear");
        click(".swatch.tile-512");
        clickCell(0, MouseButton.PRIMARY);
        clickCell(1, MouseButton.PRIMARY);
        clickCell(0, MouseButton.SECONDARY);
        click("#rotate");
        click("#done");

        assertThat(boardOnScreen()).hasToString("0 0/0 512/0 0");
        assertThat(ask(() -> find("#retry").isVisible())).isTrue();
    }

    @Test
    void aListStaysOpenAfterTheClickThatOpensIt() {
        click("#edit");
        click("#rows");
        layOut();
        assertThat(ask(() -> ((DropDown) find("#rows")).isShowing())).isTrue();

        act(() -> ((DropDown) find("#rows")).getItems().get(2).fire());
        assertThat(boardOnScreen()).hasToString("2 2 0/0 0 0/0 0 0/0 0 0");
    }

    @Test
    void aPositionIsSetUpAndSavedByKeyboard() {
        act(() -> find("#edit").requestFocus());
        press(KeyCode.ENTER, KeyCode.BACK_SPACE, KeyCode.DOWN, KeyCode.DIGIT1, KeyCode.NUMPAD2);
        press(KeyCode.RIGHT, KeyCode.ADD, KeyCode.ADD, KeyCode.ENTER);
        assertThat(boardOnScreen()).hasToString("0 2 0/128 4 0");

        act(() -> find("#saved").requestFocus());
        press(KeyCode.ENTER);
        robot.write("r2");
        press(KeyCode.ENTER);
        await(() -> find(".board-card") != null);
        assertThat(new SavedPositions(store).all())
                .containsExactly(
                        new SavedPositions.Saved("r2", new Setup(Rules.CLASSIC, Board.parse("0 2 0/128 4 0"))));
    }

    @Test
    void aGameIsFollowedWithBothButtonsAndRetriedWithOneKey() {
        click("#placing");
        press(KeyCode.LEFT);
        assertThat(boardOnScreen()).hasToString("4 0 0/0 0 0");
        clickCell(5, MouseButton.SECONDARY);
        press(KeyCode.UP);
        clickCell(3, MouseButton.PRIMARY);
        assertThat(boardOnScreen()).hasToString("4 0 4/2 0 0");

        press(KeyCode.R);
        assertThat(boardOnScreen()).hasToString("2 2 0/0 0 0");
    }

    @Test
    void theTallyComesWithTheFirstMoveAndTheBoardStaysPut() {
        awaitQuiet();
        Bounds board = ask(() -> find("#board").getBoundsInParent());
        assertThat(ask(() -> stage.getScene().lookup("#tally").isVisible())).isFalse();

        press(KeyCode.LEFT);
        awaitQuiet();

        assertThat(ask(() -> stage.getScene().lookup("#tally").isVisible())).isTrue();
        assertThat(ask(() -> find("#board").getBoundsInParent())).isEqualTo(board);
    }

    @Test
    void escapeLeavesTheEditorFirstAndThenGoesBack() {
        click("#edit");
        press(KeyCode.ESCAPE);
        assertThat(ask(this::page)).isInstanceOf(Route.Practice.class);

        press(KeyCode.ESCAPE);
        assertThat(ask(this::page)).isEqualTo(Page.PLAY);
    }

    private void press(KeyCode... keys) {
        Arrays.stream(keys).forEach(key -> act(() -> fireKey(key, false, true)));
    }

    private void clickCell(int index, MouseButton button) {
        layOut();
        Bounds cell = ask(() -> find("#board").lookupAll(".empty-cell").stream()
                .map(node -> node.localToScreen(node.getLayoutBounds()))
                .sorted(Comparator.comparingDouble(Bounds::getMinY).thenComparingDouble(Bounds::getMinX))
                .toList()
                .get(index));
        robot.clickOn(new Point2D(cell.getCenterX(), cell.getCenterY()), button);
    }
}
