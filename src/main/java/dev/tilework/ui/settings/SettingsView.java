package dev.tilework.ui.settings;

import dev.tilework.settings.Language;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.text.Bundle;
import dev.tilework.ui.controls.OptionGroup;
import dev.tilework.ui.controls.OptionRow;
import dev.tilework.ui.controls.Screen;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.preferences.Preferences;
import dev.tilework.ui.text.Messages;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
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
        themes = bind(theme, preferences.property(Setting.THEME), messages);
        bind(animation, preferences.property(Setting.ANIMATION), messages);
        bind(letterKeys, preferences.property(Setting.LETTER_KEYS), messages);
        bind(trackpad, preferences.property(Setting.TRACKPAD), messages);
        bind(assistance, preferences.property(Setting.ASSISTANCE), messages);
        Map<Language, String> languages = Bundle.languages();
        language.offer(
                Stream.concat(Stream.of(Language.SYSTEM), languages.keySet().stream())
                        .toList(),
                spoken -> languages.getOrDefault(spoken, messages.get("Language.SYSTEM")),
                preferences.property(Setting.LANGUAGE),
                spoken -> preferences.set(Setting.LANGUAGE, spoken),
                messages);
    }

    private static <E extends Enum<E>> OptionGroup<E> bind(
            OptionRow row, ObjectProperty<E> setting, Messages messages) {
        return row.offer(setting, setting::set, messages);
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
