package dev.tilework.ui.kit.controls;

import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** A bar chart: on each line a name, a bar and a figure. */
public final class Bars extends GridPane {

    public Bars() {
        getStyleClass().add(Styles.BARS);
    }

    public void show(List<Bar> bars) {
        getChildren().clear();

        for (int index = 0; index < bars.size(); index++) {
            Bar bar = bars.get(index);
            Label name = Views.label(bar.name(), Styles.STRONG);
            Label figure = Views.label(bar.figure(), Styles.MUTED);
            name.setMinWidth(USE_PREF_SIZE);
            figure.setMinWidth(USE_PREF_SIZE);
            setHalignment(figure, HPos.RIGHT);

            Meter track = new Meter(bar.styleClass());
            track.show(bar.share());
            setHgrow(track, Priority.ALWAYS);
            addRow(index, name, track, figure);
        }
    }
}
