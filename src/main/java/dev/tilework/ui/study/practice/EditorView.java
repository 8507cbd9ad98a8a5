package dev.tilework.ui.study.practice;

import dev.tilework.grid.Size;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.kit.board.TileLabel;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.DropDown;
import dev.tilework.ui.kit.controls.Icon;
import dev.tilework.ui.kit.controls.OptionGroup;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.Orientation;
import javafx.scene.Parent;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** The tools that take the coach's place while a position is edited. */
final class EditorView {
    private static final int PALETTE_COLUMNS = 9;

    @FXML
    private GridPane palette;

    @FXML
    private DropDown rows;

    @FXML
    private DropDown columns;

    @FXML
    private DropDown rules;

    @FXML
    private ActionButton rotate;

    @FXML
    private ActionButton flip;

    @FXML
    private ActionButton clear;

    private final Editor editor;
    private final Parent root;

    EditorView(Editor editor, Messages messages) {
        this.editor = editor;
        root = Views.load(this, Parent.class, messages);
        fillPalette(messages);
        ObservableValue<Size> size = editor.draft().map(draft -> draft.board().size());
        List<Integer> sides =
                IntStream.rangeClosed(Board.MIN_SIDE, Board.MAX_SIDE).boxed().toList();
        rows.offer(
                sides,
                side -> messages.get("editRows", side),
                size.map(Size::rows),
                side -> resize(side, size.getValue().columns()),
                messages);
        columns.offer(
                sides,
                side -> messages.get("editColumns", side),
                size.map(Size::columns),
                side -> resize(size.getValue().rows(), side),
                messages);
        rules.offer(
                List.of(Rules.values()),
                messages::name,
                editor.draft().map(Setup::rules),
                chosen -> editor.change(setup -> setup.under(chosen)),
                messages);
        rotate.setOnAction(event -> editor.change(Setup::rotated));
        flip.setOnAction(event -> editor.change(Setup::mirrored));
        clear.setOnAction(event -> editor.change(Setup::cleared));
    }

    Parent root() {
        return root;
    }

    boolean hasListOpen() {
        return rows.isShowing() || columns.isShowing() || rules.isShowing();
    }

    /** Returns whether the key is one that changes the tile under the cursor. Digits are the practice board's to pass on. */
    boolean press(KeyCode code) {
        switch (code) {
            case PLUS, ADD, EQUALS, PAGE_UP -> editor.step(1);
            case MINUS, SUBTRACT, PAGE_DOWN -> editor.step(-1);
            case DELETE, BACK_SPACE -> editor.erase(editor.cursor().get());
            default -> {
                return false;
            }
        }
        return true;
    }

    private void resize(int rowCount, int columnCount) {
        editor.change(setup -> setup.resized(new Size(rowCount, columnCount)));
    }

    private void fillPalette(Messages messages) {
        OptionGroup<Long> brushes =
                new OptionGroup<>(Editor.PALETTE, editor.brush(), editor::pick, Orientation.HORIZONTAL);
        for (int index = 0; index < Editor.PALETTE.size(); index++) {
            long tile = Editor.PALETTE.get(index);
            ToggleButton button = brushes.buttonFor(tile);
            // As a plain toggle button it would take the accent's colour in place of the tile's.
            button.getStyleClass().setAll("swatch", tile == 0 ? "eraser" : Styles.tile(tile));
            if (tile == 0) {
                button.setGraphic(new Icon("close"));
                button.accessibleTextProperty().bind(messages.bind(() -> messages.get("editErase")));
            } else {
                button.setText(tile < 10_000 ? String.valueOf(tile) : TileLabel.abbreviated(tile));
            }
            palette.add(button, index % PALETTE_COLUMNS, index / PALETTE_COLUMNS);
            GridPane.setHgrow(button, Priority.ALWAYS);
        }
    }
}
