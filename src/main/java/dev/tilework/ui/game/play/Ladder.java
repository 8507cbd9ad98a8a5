package dev.tilework.ui.game.play;

import dev.tilework.ui.kit.board.TileLabel;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A row of tiles that fills with colour towards the goal. */
public final class Ladder extends HBox {
    public Ladder() {
        getStyleClass().add(Styles.LADDER);
        setMaxHeight(USE_PREF_SIZE);
    }

    void show(Rungs rungs) {
        List<Label> labels = new ArrayList<>();
        boolean nextFound = false;
        for (long tile : rungs.tiles()) {
            Label rung = Views.label(TileLabel.brief(tile), Styles.RUNG);
            Styles.toggle(rung, Styles.tile(tile), tile <= rungs.reached());
            Styles.toggle(rung, Styles.NEXT, tile > rungs.reached() && !nextFound);
            nextFound = tile > rungs.reached();
            setHgrow(rung, Priority.ALWAYS);
            labels.add(rung);
        }
        getChildren().setAll(labels);
    }
}
