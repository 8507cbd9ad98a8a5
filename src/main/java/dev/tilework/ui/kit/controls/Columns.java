package dev.tilework.ui.kit.controls;

import java.util.stream.DoubleStream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Two children, side by side where each has its least width, and otherwise one above the other. */
public final class Columns extends Pane {
    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        double room = width < 0 ? getWidth() : width;
        DoubleStream heights =
                getManagedChildren().stream().mapToDouble(child -> snapSizeY(child.prefHeight(columnWidth(room))));
        return sideBySide(room) ? heights.max().orElse(0) : heights.sum();
    }

    @Override
    protected void layoutChildren() {
        double width = columnWidth(getWidth());
        double x = 0;
        double y = 0;
        for (Node child : getManagedChildren()) {
            double height = snapSizeY(child.prefHeight(width));
            child.resizeRelocate(x, y, width, height);
            if (sideBySide(getWidth())) {
                x = getWidth() - width;
            } else {
                y += height;
            }
        }
    }

    /** The left padding is the gap between the columns. */
    private double columnWidth(double room) {
        return sideBySide(room) ? Math.floor((room - snappedLeftInset()) / 2) : room;
    }

    private boolean sideBySide(double room) {
        return getManagedChildren().size() == 2
                && room >= 2 * getChildren().get(0).minWidth(-1) + snappedLeftInset();
    }
}
