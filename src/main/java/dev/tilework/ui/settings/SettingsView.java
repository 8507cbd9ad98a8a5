package dev.tilework.ui.settings;

import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.ui.parts.Choices;
import dev.tilework.ui.parts.Options;
import dev.tilework.ui.parts.Screen;
import dev.tilework.ui.parts.Views;
import dev.tilework.ui.state.Messages;
import dev.tilework.ui.state.Preferences;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;

public final class SettingsView implements Screen {
    @FXML
    private Choices theme;

    @FXML
    private Choices animation;

    @FXML
    private Choices letterKeys;

    @FXML
    private Choices trackpad;

    @FXML
    private Choices assistance;

    @FXML
    private Choices language;

    private final Parent root;
    private final Options<Theme> themes;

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
