package dev.tilework.ui.shell;

import dev.tilework.settings.Setting;
import dev.tilework.settings.Settings;
import dev.tilework.settings.Theme;
import dev.tilework.settings.Toggle;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.theme.Look;
import dev.tilework.ui.theme.Styles;
import java.util.Locale;
import javafx.animation.PauseTransition;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** The small window of a second copy, for the player who started it from a menu and sees no terminal. */
public final class AlreadyOpen {
    private static final int WIDTH = 420;
    private static final int HEIGHT = 130;
    private static final int SECONDS_SHOWN = 3;

    private AlreadyOpen() {}

    public static void show(Stage stage, Settings settings) {
        Messages messages =
                new Messages(new SimpleObjectProperty<>(settings.get(Setting.LANGUAGE)), Locale.getDefault());
        Label text = Views.label(messages.get("alreadyOpen"), Styles.SUBHEADING);
        Scene scene = new Scene(new StackPane(text), WIDTH, HEIGHT);
        Theme theme = settings.get(Setting.THEME).resolve(settings.get(Setting.DESKTOP_DARK) == Toggle.ON);
        Look.apply(scene, new SimpleObjectProperty<>(theme), messages.typefaces());
        scene.setOnKeyPressed(key -> stage.close());
        scene.setOnMouseClicked(click -> stage.close());
        PauseTransition wait = new PauseTransition(javafx.util.Duration.seconds(SECONDS_SHOWN));
        wait.setOnFinished(event -> stage.close());
        wait.play();
        stage.setTitle(messages.get("alreadyOpen"));
        stage.setResizable(false);
        stage.setScene(scene);
    }
}
