package dev.tilework.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.settings.Trackpad;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import dev.tilework.twenty48.Turn;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.navigation.Page;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.SwipeEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PlayViewTest extends InWindow {
    private static final String MIDDLE = "0 0 0 0/0 8 0 0/0 0 0 0/0 0 0 0";

    @Test
    void arrowsAndLettersMoveFromTheStartAndAfterAClick() {
        open(Games.from(MIDDLE));
        robot.type(KeyCode.LEFT);
        assertThat(boardOnScreen().valueAt(new Cell(1, 0))).isEqualTo(8);

        click("#undo");
        robot.type(KeyCode.D);
        assertThat(boardOnScreen().valueAt(new Cell(1, 3))).isEqualTo(8);
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "CASCADE"})
    void aBurstOfKeysEndsWhereSlowKeysWouldWithNoNodeLeftOver(Rules rules) {
        open(Games.fresh(rules, new Size(5, 6), 3));
        Game expected = game();
        Random random = new Random(1);
        for (int key = 0; key < 100; key++) {
            Direction direction = Direction.values()[random.nextInt(4)];
            act(() -> fireKey(KeyCode.valueOf(direction.name()), false, true));
            expected = expected.play(direction).map(Turn::after).orElse(expected);
        }

        assertThat(game()).isEqualTo(expected);
        assertThat(boardOnScreen()).isEqualTo(expected.board());
    }

    @Test
    void aHeldMoveKeyMovesOnceAndAHeldUndoRepeats() {
        open(Games.played(1, 10));
        KeyCode legal = KeyCode.valueOf(Games.anyMove(game()).name());
        IntStream.range(0, 5).forEach(repeat -> act(() -> fireKey(legal, false, false)));
        assertThat(game().moves()).isEqualTo(11);

        IntStream.range(0, 5).forEach(repeat -> act(() -> fireKey(KeyCode.BACK_SPACE, false, false)));
        assertThat(game().moves()).isEqualTo(6);
        assertThat(boardOnScreen()).isEqualTo(game().board());
    }

    @Test
    void aDragFromBesideTheBoardMakesOneMoveAndANudgeNone() {
        open(Games.from(MIDDLE));
        robot.moveTo(centreOf("#board")).press(MouseButton.PRIMARY).moveBy(5, 0).release(MouseButton.PRIMARY);
        assertThat(game().moves()).isZero();

        robot.moveTo(stage.getX() + 8, stage.getY() + 300)
                .press(MouseButton.PRIMARY)
                .moveBy(200, 90)
                .moveBy(0, 150)
                .release(MouseButton.PRIMARY);
        assertThat(game().moves()).isEqualTo(1);
        assertThat(boardOnScreen().valueAt(new Cell(1, 3))).isEqualTo(8);
    }

    @ParameterizedTest
    @CsvSource({"WITH_CONTENT, 3", "REVERSED, 0"})
    void aBurstOfScrollingMakesOneMove(Trackpad trackpad, int row) {
        open(Games.from(MIDDLE));
        act(() -> {
            shared.preferences.set(Setting.TRACKPAD, trackpad);
            find("#board").fireEvent(scroll(400, 0, true));
            IntStream.range(0, 25).forEach(event -> find("#board").fireEvent(scroll(0, 40, false)));
        });

        assertThat(game().moves()).isEqualTo(1);
        assertThat(game().board().valueAt(new Cell(row, 1))).isEqualTo(8);
    }

    @Test
    void aNativeSwipeMakesOneMove() {
        open(Games.from(MIDDLE));
        act(() -> find("#board")
                .fireEvent(
                        new SwipeEvent(SwipeEvent.SWIPE_UP, 0, 0, 0, 0, false, false, false, false, false, 3, null)));

        assertThat(boardOnScreen().valueAt(new Cell(0, 1))).isEqualTo(8);
    }

    @Test
    void theWinPanelIgnoresMovesUntilThePlayerKeepsPlaying() {
        open(Games.from("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
        robot.type(KeyCode.LEFT, KeyCode.DOWN, KeyCode.S, KeyCode.SPACE);
        assertThat(text("#outcome")).isEqualTo("You made 2048!");
        assertThat(game().moves()).isEqualTo(1);

        robot.type(KeyCode.ENTER, KeyCode.DOWN);
        assertThat(game().moves()).isEqualTo(2);
        assertThat(ask(() -> find("#panel").isVisible())).isFalse();
    }

    @Test
    void theGameOverPanelLeadsToTheReviewAndToANewGame() {
        open(Games.played(1, 999));
        click("#seed");
        assertThat(desktop.clipboard).isEqualTo("1");

        click("#review");
        await(() -> page() == Page.REVIEW);
        robot.type(KeyCode.ESCAPE, KeyCode.ENTER);
        assertThat(game().moves()).isZero();
    }

    @Test
    void aHintShowsAnArrowUntilTheNextMove() {
        open(Games.played(1, 20));
        click("#hint");
        await(() -> find(".hint-disc").getParent().isVisible());
        robot.type(KeyCode.valueOf(Games.anyMove(game()).name()));

        assertThat(ask(() -> find(".hint-disc").getParent().isVisible())).isFalse();
        assertThat(text("#progress")).endsWith("assisted");
    }

    @Test
    void cellsAndMovesAreDescribedToScreenReaders() {
        open(Games.from(MIDDLE));
        robot.type(KeyCode.UP);

        assertThat(ask(() -> find("#board").lookupAll(".empty-cell").stream()
                        .map(Node::getAccessibleText)
                        .toList()))
                .hasSize(16)
                .contains("Row 1, column 2: 8");
        assertThat(ask(() -> find("#board").getAccessibleText())).startsWith("Up, 0 points. New ");
    }

    @ParameterizedTest
    @EnumSource(names = {"LIGHT", "CONSOLE"})
    void everyNumberFitsItsTileOnTheSmallestBoardAndWindow(Theme theme) {
        Board board = Board.empty(new Size(8, 8));
        for (int exponent = 1; exponent <= 30; exponent++) {
            board = board.with(new Tile(board.size().cellAt(2 * exponent), 1L << exponent));
        }
        open(Games.from(board.toString()));
        act(() -> shared.preferences.set(Setting.THEME, theme));
        resize(360, 480);
        // Digits that stuck out would make a tile larger than its cell, which reading the board checks.
        assertThat(boardOnScreen()).isEqualTo(board);
        resize(1900, 1150);
        assertThat(boardOnScreen()).isEqualTo(board);
    }
}
