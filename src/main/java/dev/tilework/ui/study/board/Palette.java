package dev.tilework.ui.study.board;

import dev.tilework.ui.kit.board.TileLabel;
import dev.tilework.ui.kit.controls.Icon;
import dev.tilework.ui.kit.controls.OptionGroup;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** Every tile as a button, after one that empties a cell. */
public final class Palette extends GridPane {
    private static final int COLUMNS = 9;

    public Palette() {
        getStyleClass().add("palette");
    }

    /** Lights the chosen tile, and passes on the one that is picked. */
    public void offer(ObservableValue<Long> chosen, Consumer<Long> pick, Messages messages) {
        OptionGroup<Long> tiles = new OptionGroup<>(Editor.PALETTE, chosen, pick, Orientation.HORIZONTAL);
        for (int index = 0; index < Editor.PALETTE.size(); index++) {
            long tile = Editor.PALETTE.get(index);
            ToggleButton button = tiles.buttonFor(tile);
            // As a plain toggle button it would take the accent's colour in place of the tile's.
            button.getStyleClass().setAll("swatch", tile == 0 ? "eraser" : Styles.tile(tile));
            if (tile == 0) {
                button.setGraphic(new Icon("close"));
                button.accessibleTextProperty().bind(messages.text("editErase"));
            } else {
                button.setText(TileLabel.brief(tile));
            }
            add(button, index % COLUMNS, index / COLUMNS);
            setHgrow(button, Priority.ALWAYS);
        }
    }
}
