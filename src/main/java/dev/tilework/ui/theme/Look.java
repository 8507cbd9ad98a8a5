package dev.tilework.ui.theme;

import static java.util.Objects.requireNonNull;

import dev.tilework.settings.Theme;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import javafx.application.Application;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.text.Font;

/** Dresses a scene: the bundled font, the structure in base.css, a theme's colours, and a scale that fits the window. */
public final class Look {
    private static final int SMALLEST_EM = 12;
    private static final double EMS_ACROSS = 35;
    private static final double EMS_DOWN = 48;
    private static final double COMPACT_EMS_DOWN = 45;

    private Look() {}

    /** Using base.css in place of JavaFX's own stylesheet leaves no default look, and saves loading it. */
    public static void install() {
        Application.setUserAgentStylesheet(url("base.css"));
    }

    public static void loadFonts() {
        for (String file : List.of("Roboto-Regular.ttf", "Roboto-Bold.ttf")) {
            try (InputStream in = requireNonNull(Look.class.getResourceAsStream(file), file)) {
                Font.loadFont(in, SMALLEST_EM);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public static Image icon() {
        return new Image(url("icon.png"));
    }

    public static void apply(Scene scene, ObservableValue<Theme> theme) {
        theme.subscribe(chosen -> {
            scene.getStylesheets().setAll(url(chosen.name().toLowerCase(Locale.ROOT) + ".css"));
            Styles.toggle(scene.getRoot(), Styles.MONOSPACED, chosen == Theme.CONSOLE);
        });
        Runnable scale = () -> {
            long fitting = Math.round(Math.min(scene.getWidth() / EMS_ACROSS, scene.getHeight() / EMS_DOWN));
            long em = Math.max(SMALLEST_EM, fitting);
            scene.getRoot().setStyle("-fx-font-size: " + em + "px;");
            Styles.toggle(scene.getRoot(), Styles.COMPACT, scene.getHeight() < COMPACT_EMS_DOWN * em);
        };
        scene.widthProperty().subscribe(width -> scale.run());
        scene.heightProperty().subscribe(height -> scale.run());
    }

    private static String url(String resource) {
        return requireNonNull(Look.class.getResource(resource), resource).toExternalForm();
    }
}
