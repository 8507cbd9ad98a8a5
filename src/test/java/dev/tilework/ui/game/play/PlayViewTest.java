package dev.tilework.ui.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Events;
import dev.tilework.Games;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.history.Entry;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.settings.Trackpad;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import dev.tilework.twenty48.Turn;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.kit.input.Keymap;
import dev.tilework.ui.shell.navigation.Route;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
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
            find("#board").fireEvent(Events.scroll(400, 0, true));
            IntStream.range(0, 25).forEach(event -> find("#board").fireEvent(Events.scroll(0, 40, false)));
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
    void autoplayStartsFromTheGameAndItsMovesAreTheCoachs() {
        open(Games.played(1, 5));

        click("#autoplay");

        await(() -> shared.game.game().moves() > 5);
        assertThat(ask(() -> shared.game.record().get().byCoach(5))).isTrue();
    }

    @Test
    void anEndingLeavesTheBoardWhereItWasAndANoticeCoversNeitherItNorAButton() {
        open(Games.played(1, 999).then(Entry.Mark.ASSISTED));
        resize(360, 480);
        act(() -> shared.notices.say(shared.messages.get("assistedMeans")));
        layOut();
        Bounds notice = placeOf(".toast");
        assertThat(Stream.of(".result-card", "#panel", "#board").map(this::placeOf))
                .noneMatch(other -> other.getMaxY() > notice.getMinY() + 1 && other.getMinY() < notice.getMaxY() - 1);
        Bounds board = placeOf("#board");

        act(shared.notices::dismissRemark);
        shortcut(KeyCode.Z);
        layOut();

        assertThat(placeOf("#board")).isEqualTo(board);
    }

    @Test
    void aWideWindowGivesTheBoardItsFullHeight() {
        open(Games.played(1, 5));
        resize(1900, 1080);

        assertThat(placeOf("#board").getHeight()).isGreaterThan(0.93 * 1080);
        assertThat(placeOf("#ladder").getMinX()).isGreaterThan(placeOf("#board").getMaxX());
    }

    @Test
    void aSingleNotchMovesOnAScreenAtTwiceTheScale() {
        open(Games.from(MIDDLE));

        act(() -> {
            stage.setRenderScaleY(2);
            find("#board").fireEvent(Events.scroll(0, Keymap.isMac() ? 40 : 20, false));
            stage.setRenderScaleY(1);
        });

        assertThat(game().moves()).isEqualTo(1);
    }

    @Test
    void aClickOnTheHintsArrowMakesItsMove() {
        open(Games.played(1, 20));
        shortcut(KeyCode.I);
        await(() -> find(".move-mark") != null
                && !((Labeled) find(".answer-caption")).getText().endsWith("…"));

        click(".move-mark.tone-good");

        assertThat(game().moves()).isEqualTo(21);
    }

    private Bounds placeOf(String selector) {
        return ask(() -> find(selector).localToScene(find(selector).getLayoutBounds()));
    }

    @Test
    void theGameOverPanelLeadsToTheReviewAndToANewGame() {
        open(Games.played(1, 999));
        click("#share");
        clickLabelled("Copy seed 1");
        assertThat(desktop.clipboard).isEqualTo("1");

        click("#review");
        await(() -> page() instanceof Route.Summary);
        robot.type(KeyCode.ESCAPE, KeyCode.ENTER);
        assertThat(game().moves()).isZero();
    }

    @Test
    void aHintShowsAnArrowUntilTheNextMove() {
        open(Games.played(1, 20));
        click("#hint");
        await(() -> find(".move-mark") != null);
        robot.type(KeyCode.valueOf(Games.anyMove(game()).name()));

        assertThat(ask(() -> find(".move-mark") != null)).isFalse();
        assertThat(ask(() -> shared.game.record().get().assisted())).isTrue();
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
    }

    /** A screen reader attaches through a private field, which is the only place where its notifications can be seen. */
    @Test
    void aScreenReaderIsNotifiedOfEachMove() throws ReflectiveOperationException {
        open(Games.from(MIDDLE));
        Node board = ask(() -> find("#board"));
        List<Object> heard = new CopyOnWriteArrayList<>();
        java.lang.reflect.Field reader = Node.class.getDeclaredField("accessible");
        reader.setAccessible(true);
        reader.set(board, new com.sun.glass.ui.Accessible() {
            @Override
            public void sendNotification(AccessibleAttribute changed) {
                if (changed == AccessibleAttribute.TEXT) {
                    heard.add(board.queryAccessibleAttribute(changed));
                }
            }

            @Override
            protected long getNativeAccessible() {
                return 0;
            }
        });

        robot.type(KeyCode.UP);

        assertThat(heard).singleElement().asString().startsWith("Up, 0 points. New ");
        assertThat(ask(board::getAccessibleRole)).as("a role that has a value").isEqualTo(AccessibleRole.TEXT_FIELD);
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
