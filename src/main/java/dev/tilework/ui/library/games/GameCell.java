package dev.tilework.ui.library.games;

import dev.tilework.history.Summary;
import dev.tilework.ui.kit.board.TileLabel;
import dev.tilework.ui.kit.controls.Icon;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.theme.Styles;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One game in the library's list. */
final class GameCell extends ListCell<Summary> {
    private final Label tile = new Label();
    private final Label title = Views.label("", Styles.STRONG);
    private final Label detail = Views.label("", Styles.MUTED);
    private final Label score = Views.label("", Styles.STRONG);
    private final Label standing = Views.label("", Styles.MUTED);
    private final Icon snake = new Icon("snake");
    private final HBox row;
    private final Function<Summary, GameRow> words;

    GameCell(Function<Summary, GameRow> words) {
        this.words = words;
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
        GameRow worded = words.apply(game);
        long top = worded.tile().orElse(0);
        tile.setText(top == 0 ? "" : TileLabel.brief(top));
        tile.setGraphic(top == 0 ? snake : null);
        tile.getStyleClass()
                .setAll(Styles.MINI_TILE, top == 0 ? Styles.named(Styles.MINI_TILE, "snake") : Styles.tile(top));
        title.setText(worded.title());
        detail.setText(worded.detail());
        score.setText(worded.score());
        standing.setText(worded.standing());
        setAccessibleText(
                Figures.joined(worded.title(), worded.detail(), worded.score(), tile.getText(), worded.standing()));
    }
}
