package dev.tilework.ui.study.board;

import dev.tilework.twenty48.Board;
import dev.tilework.ui.kit.board.Thumbnail;
import dev.tilework.ui.kit.controls.Icon;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A button that shows a small board beside a title and a line about it. */
public final class BoardCard extends Button {
    private final Thumbnail thumbnail = new Thumbnail();
    private final Label title = Views.label("", Styles.STRONG);
    private final Label detail = Views.label("", Styles.MUTED, "note");

    public BoardCard() {
        getStyleClass().setAll("board-card");
        VBox words = new VBox(title, detail);
        words.setMinWidth(0);
        HBox content = new HBox(thumbnail, words);
        // A button gives its graphic whatever width that asks for, however long the title.
        content.prefWidthProperty().bind(Bindings.createDoubleBinding(this::room, widthProperty(), insetsProperty()));
        content.prefHeightProperty().bind(prefHeightProperty());
        setGraphic(content);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        accessibleTextProperty().bind(title.textProperty());
        accessibleHelpProperty().bind(detail.textProperty());
    }

    public void show(Board board, String name, String about) {
        thumbnail.show(board);
        title.setText(name);
        detail.setText(about);
    }

    /** Ticks the line under the title. */
    public void tick(boolean done) {
        detail.setGraphic(done ? new Icon("tick") : null);
        Styles.toggle(detail, "done", done);
    }

    private double room() {
        return Math.max(0, getWidth() - snappedLeftInset() - snappedRightInset());
    }
}
