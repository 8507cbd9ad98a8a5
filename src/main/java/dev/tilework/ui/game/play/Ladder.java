package dev.tilework.ui.game.play;

import dev.tilework.ui.kit.board.TileLabel;
import dev.tilework.ui.kit.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;

/** A row of tiles that fills with colour towards the goal. */
public final class Ladder extends HBox {
    public Ladder() {
        getStyleClass().add(Styles.LADDER);
        setMaxHeight(USE_PREF_SIZE);
    }

    void show(Rungs rungs) {
        List<Node> drawn = new ArrayList<>();
        boolean nextFound = false;
        for (long tile : rungs.tiles()) {
            // A label would cost the start a skin for each rung.
            Text digits = Styles.styled(new Text(TileLabel.brief(tile)), Styles.TILE_DIGITS);
            Node rung = Styles.styled(new StackPane(digits), Styles.RUNG);
            Styles.toggle(rung, Styles.tile(tile), tile <= rungs.reached());
            Styles.toggle(rung, Styles.NEXT, tile > rungs.reached() && !nextFound);
            nextFound = tile > rungs.reached();
            setHgrow(rung, Priority.ALWAYS);
            drawn.add(rung);
        }
        getChildren().setAll(drawn);
    }
}
