package dev.tilework.ui.kit.controls;

import dev.tilework.ui.kit.theme.Styles;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A figure under its caption, such as the score. */
public final class FigureBox extends VBox {
    private final Label caption = Views.label("", Styles.CAPTION);
    private final Label figure = Views.label("", Styles.FIGURE);

    public FigureBox() {
        getStyleClass().add(Styles.FIGURE_BOX);
        getChildren().addAll(caption, figure);
        figure.setMinWidth(USE_PREF_SIZE);
        setMinWidth(USE_PREF_SIZE);
        setMaxHeight(USE_PREF_SIZE);
        // Long figures are set smaller, so that two boxes still fit beside a title in the narrowest window.
        figure.textProperty().subscribe(text -> {
            int length = text == null ? 0 : text.length();
            Styles.toggle(figure, Styles.named(Styles.FIGURE, "long"), length > 7);
            Styles.toggle(figure, Styles.named(Styles.FIGURE, "longest"), length > 11);
        });
    }

    /** Gold marks a best that has just been passed. */
    public void setGold(boolean gold) {
        Styles.toggle(this, Styles.GOLD, gold);
    }

    public StringProperty captionProperty() {
        return caption.textProperty();
    }

    public String getCaption() {
        return caption.getText();
    }

    public void setCaption(String text) {
        caption.setText(text);
    }

    public StringProperty figure() {
        return figure.textProperty();
    }
}
