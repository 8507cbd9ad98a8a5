package dev.tilework.ui.kit.theme;

import static java.util.Objects.requireNonNull;

import dev.tilework.settings.Theme;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javafx.application.Application;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Font;

/** Dresses a scene: the bundled font, the structure in base.css, a theme's colours, and a scale that fits the window. */
public final class Look {
    public static final List<String> FONTS = List.of("Roboto-Regular.ttf", "Roboto-Bold.ttf");

    private static final int SMALLEST_EM = 12;
    private static final int LARGE_EM = 26;
    private static final double EMS_ACROSS = 35;
    private static final double EMS_DOWN = 48;
    private static final double COMPACT_EMS_DOWN = 45;
    private static final double WIDE_EMS_ACROSS = 62;
    private static final double SIDE_BY_SIDE_EMS_ACROSS = 80;
    private static final double MOST_EMS_DOWN = 58;
    private static final double LANDSCAPE_RATIO = 1.3;

    private Look() {}

    /** Using base.css in place of JavaFX's own stylesheet leaves no default look, and saves loading it. */
    public static void install() {
        Application.setUserAgentStylesheet(url("base.css"));
    }

    /** Returns a pane whose content has pages.css too, at the same rank as base.css. */
    public static StackPane pageFrame() {
        String pages = url("pages.css");
        StackPane frame = new StackPane() {
            @Override
            public String getUserAgentStylesheet() {
                return pages;
            }
        };
        frame.setMinSize(0, 0);
        return frame;
    }

    /** JavaFX first copies a font to a temporary file unless it is a file already, so the package unpacks its own. */
    public static void loadFonts() {
        for (String file : FONTS) {
            Path unpacked = Path.of(System.getProperty("java.home"), "lib", file);
            Font.loadFont(Files.exists(unpacked) ? unpacked.toUri().toString() : url(file), SMALLEST_EM);
        }
    }

    public static Image icon() {
        return new Image(url("icon.png"));
    }

    /** Returns the address of a stylesheet in the styles folder. */
    public static String stylesheet(String name) {
        return url(name + ".css");
    }

    /**
     * Keeps a scene dressed.
     *
     * @param typefaces the families, split by commas, that the language prefers to the bundled one
     */
    public static void apply(Scene scene, ObservableValue<Theme> theme, ObservableValue<String> typefaces) {
        ObservableValue<String> family =
                theme.flatMap(chosen -> typefaces.map(names -> chosen == Theme.CONSOLE ? "" : familyRule(names)));
        theme.subscribe(chosen -> {
            scene.getStylesheets().setAll(stylesheet(chosen.name().toLowerCase(Locale.ROOT)));
            Styles.toggle(scene.getRoot(), Styles.MONOSPACED, chosen == Theme.CONSOLE);
        });
        Runnable scale = () -> {
            long em = em(scene.getWidth(), scene.getHeight());
            Parent root = scene.getRoot();
            root.setStyle("-fx-font-size: " + em + "px;" + family.getValue());
            boolean compact = scene.getHeight() < COMPACT_EMS_DOWN * em;
            boolean wide = scene.getWidth() >= WIDE_EMS_ACROSS * em;
            Styles.toggle(root, Styles.COMPACT, compact);
            Styles.toggle(root, Styles.WIDE_WINDOW, wide);
            Styles.toggle(
                    root,
                    Styles.LANDSCAPE,
                    wide && !compact && scene.getWidth() >= LANDSCAPE_RATIO * scene.getHeight());
            Styles.toggle(root, Styles.TALL_LINES, !typefaces.getValue().isBlank());
            Styles.toggle(root, Styles.LARGE_WINDOW, em >= LARGE_EM);
        };
        family.subscribe(rule -> scale.run());
        typefaces.subscribe(scale);
        // An opening window passes through sizes that are never drawn, and following each would style everything anew.
        scene.addPreLayoutPulseListener(scale);
    }

    /** In a window that is only a little wider than tall, smaller type leaves the board more room beside the rest. */
    private static long em(double width, double height) {
        double across =
                width > height ? Math.max(width / SIDE_BY_SIDE_EMS_ACROSS, height / MOST_EMS_DOWN) : width / EMS_ACROSS;
        return Math.max(SMALLEST_EM, Math.round(Math.min(across, height / EMS_DOWN)));
    }

    /** The font that JavaFX falls back on has no bold, and its CSS takes one family only. Listing fonts is slow. */
    private static String familyRule(String names) {
        if (names.isBlank()) {
            return "";
        }
        List<String> installed = Font.getFamilies();
        return Arrays.stream(names.split(","))
                .map(String::strip)
                .filter(installed::contains)
                .findFirst()
                .map(name -> "-fx-font-family: \"" + name + "\";")
                .orElse("");
    }

    private static String url(String resource) {
        return requireNonNull(Look.class.getResource(resource), resource).toExternalForm();
    }
}
