package dev.tilework.ui.settings;

import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.ui.controls.OptionGroup;
import dev.tilework.ui.controls.OptionRow;
import dev.tilework.ui.controls.Screen;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.preferences.Preferences;
import dev.tilework.ui.text.Messages;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;

public final class SettingsView implements Screen {
    @FXML
    private OptionRow theme;

    @FXML
    private OptionRow animation;

    @FXML
    private OptionRow letterKeys;

    @FXML
    private OptionRow trackpad;

    @FXML
    private OptionRow assistance;

    @FXML
    private OptionRow language;

    private final Parent root;
    private final OptionGroup<Theme> themes;

    public SettingsView(Preferences preferences, Messages messages) {
        root = Views.load(this, Parent.class, messages);
        themes = theme.offer(preferences.property(Setting.THEME), messages);
        animation.offer(preferences.property(Setting.ANIMATION), messages);
        letterKeys.offer(preferences.property(Setting.LETTER_KEYS), messages);
        trackpad.offer(preferences.property(Setting.TRACKPAD), messages);
        assistance.offer(preferences.property(Setting.ASSISTANCE), messages);
        language.offer(preferences.property(Setting.LANGUAGE), messages);
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public Node firstFocus() {
        return themes.stop();
    }
}
