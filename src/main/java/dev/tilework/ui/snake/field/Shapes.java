package dev.tilework.ui.snake.field;

import dev.tilework.ui.kit.theme.Styles;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.shape.SVGPath;

final class Shapes {
    private Shapes() {}

    static SVGPath path(String styleClass, String outline) {
        SVGPath path = Styles.styled(new SVGPath(), styleClass);
        path.setContent(outline);
        return path;
    }

    static void place(Node node, Point2D point) {
        node.setTranslateX(point.getX());
        node.setTranslateY(point.getY());
    }

    static void resize(Node node, double factor) {
        node.setScaleX(factor);
        node.setScaleY(factor);
        node.setVisible(factor > 0);
    }

    /** Returns how far a value has come from one bound to the other, from 0 to 1. */
    static double share(double value, double from, double to) {
        return Math.max(0, Math.min(1, (value - from) / (to - from)));
    }
}
