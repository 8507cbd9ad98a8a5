package dev.tilework.ui.library;

import dev.tilework.record.Summary;
import dev.tilework.ui.board.TileLabel;
import dev.tilework.ui.controls.Icon;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.state.Services;
import dev.tilework.ui.text.Figures;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One game in the library's list. */
final class GameCell extends ListCell<Summary> {
    private static final long LONGEST_IN_FULL = 9999;

    private final Label tile = new Label();
    private final Label title = Views.label("", Styles.STRONG);
    private final Label detail = Views.label("", Styles.MUTED);
    private final Label score = Views.label("", Styles.STRONG);
    private final Label standing = Views.label("", Styles.MUTED);
    private final Icon snake = new Icon("snake");
    private final HBox row;
    private final Services services;

    GameCell(Services services) {
        this.services = services;
        VBox left = new VBox(title, detail);
        VBox right = new VBox(score, standing);
        left.setAlignment(Pos.CENTER_LEFT);
        right.setAlignment(Pos.CENTER_RIGHT);
        right.setMinWidth(USE_PREF_SIZE);
        HBox.setHgrow(left, Priority.ALWAYS);
        row = Styles.styled(new HBox(tile, left, right), Styles.ROW);
        // The cell then takes the list's width, and never asks for a horizontal scroll bar.
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Summary game, boolean empty) {
        super.updateItem(game, empty);
        setGraphic(empty || game == null ? null : row);
        if (empty || game == null) {
            return;
        }
        Messages messages = services.messages();
        String top = game.top() > LONGEST_IN_FULL ? TileLabel.abbreviated(game.top()) : String.valueOf(game.top());
        tile.setText(game.isSnake() ? "" : top);
        tile.setGraphic(game.isSnake() ? snake : null);
        tile.getStyleClass()
                .setAll(
                        Styles.MINI_TILE,
                        game.isSnake() ? Styles.named(Styles.MINI_TILE, "snake") : Styles.tile(game.top()));
        title.setText(messages.title(game.kind(), game.origin()));
        detail.setText(Figures.joined(
                Figures.dateAndTime(
                        game.started(), services.workers().clock().get().getZone()),
                game.imported() ? messages.get("imported") : game.assisted() ? messages.get("assisted") : ""));
        score.setText(Figures.grouped(game.score()));
        standing.setText(messages.get(!game.finished() ? "inProgress" : game.won() ? "won" : "finished"));
        setAccessibleText(Figures.joined(title.getText(), detail.getText(), score.getText(), top, standing.getText()));
    }
}
