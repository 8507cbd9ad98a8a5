package dev.tilework.app;

import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Line;
import javafx.scene.shape.Shape;
import javafx.stage.Stage;

/** Work that the first frame would otherwise wait for, done on a core that the start leaves idle. */
final class WarmUp {
    private WarmUp() {}

    /** The first scene and the first text set up JavaFX's logging, styling, skins and text layout. Needs the fonts. */
    static void controls() {
        StackPane root = new StackPane(new Label("0"), new Button("0"));
        root.setStyle("-fx-font-size: 12px;");
        new Stage().setScene(new Scene(root));
        root.applyCss();
        root.layout();
    }

    /** Stroking a shape sets up the rasteriser. */
    static void rasteriser() {
        Shape.union(new Line(0, 0, 1, 1), new Line(0, 1, 1, 0));
    }
}
