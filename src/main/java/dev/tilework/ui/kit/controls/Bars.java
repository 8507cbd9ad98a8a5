package dev.tilework.ui.kit.controls;

import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.HPos;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A bar chart: on each line a name, a bar and a figure. */
public final class Bars extends GridPane {

    private List<Bar> shown = List.of();
    private boolean pairsWhenShort;

    public Bars() {
        getStyleClass().add(Styles.BARS);
    }

    public boolean isPairsWhenShort() {
        return pairsWhenShort;
    }

    /** Puts two bars on each line in a short window, which leaves more of it for the board. */
    public void setPairsWhenShort(boolean pairs) {
        pairsWhenShort = pairs;
        Runnable redraw = () -> Platform.runLater(() -> show(shown));
        sceneProperty().flatMap(Scene::heightProperty).subscribe((before, height) -> redraw.run());
        sceneProperty().flatMap(Scene::widthProperty).subscribe((before, width) -> redraw.run());
    }

    public void show(List<Bar> bars) {
        shown = bars;
        getChildren().clear();
        boolean paired = pairsWhenShort
                && getScene() != null
                && getScene().getRoot().getStyleClass().contains(Styles.COMPACT);
        for (int index = 0; index < bars.size(); index++) {
            Bar bar = bars.get(index);
            Label name = Views.label(bar.name(), Styles.STRONG);
            Label figure = Views.label(bar.figure(), Styles.MUTED);
            name.setMinWidth(USE_PREF_SIZE);
            figure.setMinWidth(USE_PREF_SIZE);
            setHalignment(figure, paired ? HPos.LEFT : HPos.RIGHT);
            Styles.toggle(name, Styles.SECOND, paired && index % 2 == 1);
            Region fill = Styles.styled(new Region(), Styles.BAR, bar.styleClass());
            fill.setVisible(bar.share() > 0);
            StackPane track = Styles.styled(new StackPane(fill), Styles.BAR_TRACK);
            fill.maxWidthProperty().bind(track.widthProperty().multiply(Math.max(0, Math.min(1, bar.share()))));
            setHgrow(track, Priority.ALWAYS);
            addRow(paired ? index / 2 : index, name, track, figure);
        }
    }
}
