package dev.tilework.ui.kit.controls;

import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Lays a board beside a panel in a wide window, and above it in a tall one. */
public final class BoardAndPanel extends Pane {
    private static final double WIDE = 1.15;

    private static final double MOST_OF_WIDTH = 0.6;

    private final ReadOnlyBooleanWrapper sideBySide = new ReadOnlyBooleanWrapper();

    public BoardAndPanel() {
        setMinSize(0, 0);
    }

    public ReadOnlyBooleanProperty sideBySide() {
        return sideBySide.getReadOnlyProperty();
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        Node board = getChildren().get(0);
        Node panel = getChildren().get(1);
        double gap = snappedTopInset();
        double height = getHeight() - 2 * gap;
        sideBySide.set(getWidth() > WIDE * getHeight() && getWidth() > 2 * panel.minWidth(-1));
        if (sideBySide.get()) {
            double side = Math.floor(Math.min(board.prefWidth(height), MOST_OF_WIDTH * getWidth()));
            board.resizeRelocate(0, gap, side, height);
            panel.resizeRelocate(side + 2 * gap, gap, getWidth() - side - 2 * gap, height);
        } else {
            double panelHeight = snapSizeY(panel.prefHeight(getWidth()));

            board.resizeRelocate(0, gap, getWidth(), Math.max(0, height - panelHeight));
            panel.resizeRelocate(0, gap + height - panelHeight, getWidth(), panelHeight);
        }
    }
}
