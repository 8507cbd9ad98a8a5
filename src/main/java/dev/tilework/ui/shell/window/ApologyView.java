package dev.tilework.ui.shell.window;

import dev.tilework.settings.Setting;
import dev.tilework.settings.Settings;
import dev.tilework.settings.Theme;
import dev.tilework.settings.Toggle;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Look;
import java.util.Locale;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.stage.Stage;

/** The small window of a start that cannot go on, for the player who began it from a menu and sees no terminal. */
public final class ApologyView {
    private static final int WIDTH = 440;
    private static final int HEIGHT = 150;
    private static final int MILLIS_A_CHARACTER = 80;
    private static final int LEAST_MILLIS = 3000;

    @FXML
    private Label text;

    private ApologyView() {}

    public static void show(Stage stage, Settings settings, Function<Messages, String> sentence) {
        Messages messages =
                new Messages(new SimpleObjectProperty<>(settings.get(Setting.LANGUAGE)), Locale.getDefault());
        ApologyView view = new ApologyView();
        Scene scene = new Scene(Views.load(view, Parent.class, messages), WIDTH, HEIGHT);
        view.text.setText(sentence.apply(messages));
        Theme theme = settings.get(Setting.THEME).resolve(settings.get(Setting.DESKTOP_DARK) == Toggle.ON);
        Look.apply(scene, new SimpleObjectProperty<>(theme), messages.typefaces());
        Runnable close = () -> Platform.runLater(stage::close);
        scene.setOnKeyPressed(key -> close.run());
        scene.setOnMouseClicked(click -> close.run());
        PauseTransition wait = new PauseTransition(javafx.util.Duration.millis(
                Math.max(LEAST_MILLIS, MILLIS_A_CHARACTER * view.text.getText().length())));
        wait.setOnFinished(event -> close.run());
        wait.play();
        stage.setTitle("Tilework");
        stage.setResizable(false);
        stage.setScene(scene);
    }
}
