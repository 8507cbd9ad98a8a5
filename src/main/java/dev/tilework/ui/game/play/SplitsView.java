package dev.tilework.ui.game.play;

import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import javafx.fxml.FXML;
import javafx.geometry.HPos;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** The splits as a table beside the board, or as the latest line alone under it. */
final class SplitsView {
    private static final int MOST_ROWS = 7;

    @FXML
    private Label caption;

    @FXML
    private GridPane table;

    private final Parent root;

    SplitsView(Messages messages) {
        root = Views.load(this, Parent.class, messages);
    }

    Parent root() {
        return root;
    }

    void show(List<Splits.Row> rows, boolean whole) {
        Views.show(caption, whole);
        Styles.toggle(root, Styles.CARD, whole);
        table.getChildren().clear();
        for (Splits.Row row : rows.subList(Math.max(0, rows.size() - (whole ? MOST_ROWS : 1)), rows.size())) {
            Label tile = Views.label(String.valueOf(row.tile()), Styles.MUTED);
            Label time = Views.label(row.time(), Styles.STRONG);
            Label difference =
                    Views.label(row.difference(), Styles.STRONG, row.ahead() ? Styles.AHEAD : Styles.WARNING);
            GridPane.setHgrow(tile, Priority.ALWAYS);
            GridPane.setHalignment(time, HPos.RIGHT);
            GridPane.setHalignment(difference, HPos.RIGHT);
            table.addRow(table.getRowCount(), tile, time, difference);
        }
    }
}
