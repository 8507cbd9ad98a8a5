package dev.tilework.bench;

import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** The baseline: one label, on default flags. */
public final class BareWindow extends Application {
    static final int CORNER = 40;

    @Override
    public void start(Stage stage) {
        stage.setScene(new Scene(new StackPane(new Label("2048")), 540, 740));
        stage.setX(CORNER);
        stage.setY(CORNER);
        stage.setMinWidth(540);
        stage.setMinHeight(740);
        stage.show();
    }
}
