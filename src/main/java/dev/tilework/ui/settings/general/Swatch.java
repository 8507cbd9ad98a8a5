package dev.tilework.ui.settings.general;

import dev.tilework.settings.Theme;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.theme.Look;
import dev.tilework.ui.kit.theme.Styles;
import java.util.Locale;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A few tiles on a theme's page, drawn by that theme's own stylesheet. The system's theme is half light and half dark. */
final class Swatch extends HBox {
    Swatch(Theme theme) {
        getStyleClass().add("theme-swatch");
        if (theme == Theme.SYSTEM) {
            getChildren().addAll(sample(Theme.LIGHT, 8), sample(Theme.DARK, 8));
        } else {
            getChildren().add(sample(theme, 2, 8, 64));
        }
    }

    private static HBox sample(Theme theme, long... tiles) {
        // A theme sets its colours on whatever is called the root.
        HBox page = Styles.styled(new HBox(), "root", "sample", Styles.named("sample", theme));
        page.getStylesheets().add(Look.stylesheet(theme.name().toLowerCase(Locale.ROOT)));
        for (long tile : tiles) {
            page.getChildren().add(Views.label(String.valueOf(tile), Styles.tile(tile)));
        }
        setHgrow(page, Priority.ALWAYS);
        return page;
    }
}
