package dev.tilework.ui.study.practice;

import dev.tilework.grid.Size;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.DropDown;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.board.Editor;
import dev.tilework.ui.study.board.Palette;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;

/** The tools that take the coach's place while a position is edited. */
final class EditorView {

    @FXML
    private Palette palette;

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
        palette.offer(editor.brush(), editor::pick, messages);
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
}
