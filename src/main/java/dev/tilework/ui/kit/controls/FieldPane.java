package dev.tilework.ui.kit.controls;

import javafx.geometry.Orientation;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A playing field with things laid over it. Its size is that of its first child alone. */
public final class FieldPane extends StackPane {
    public FieldPane() {
        setMinSize(0, 0);
        setPickOnBounds(false);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.VERTICAL;
    }

    @Override
    protected double computePrefWidth(double height) {
        return ((Region) getChildren().get(0)).prefWidth(height);
    }
}
