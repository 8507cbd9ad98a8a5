package dev.tilework.ui.study.practice;

import dev.tilework.ui.kit.controls.FigureBox;
import java.util.List;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** How the attempts have gone, beside what the coach makes of the same starts. */
public final class TallyRow extends HBox {
    public TallyRow() {
        getStyleClass().addAll("pair", "tally");
    }

    void show(List<ScoresheetText.Figure> figures) {
        getChildren().setAll(figures.stream().map(TallyRow::box).toList());
    }

    private static FigureBox box(ScoresheetText.Figure figure) {
        FigureBox box = new FigureBox();
        box.setCaption(figure.caption());
        box.figure().set(figure.value());
        setHgrow(box, Priority.ALWAYS);
        return box;
    }
}
