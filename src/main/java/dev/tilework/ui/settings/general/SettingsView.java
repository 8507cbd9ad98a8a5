package dev.tilework.ui.settings.general;

import dev.tilework.settings.Language;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.text.Bundle;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.DropDown;
import dev.tilework.ui.kit.controls.OptionGroup;
import dev.tilework.ui.kit.controls.OptionRow;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.text.Messages;
import java.util.Map;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;

public final class SettingsView extends Screen {
    private static final int VOLUME_STEP = 10;

    @FXML
    private OptionRow theme;

    @FXML
    private DropDown language;

    @FXML
    private OptionRow animation;

    @FXML
    private Slider volume;

    @FXML
    private OptionRow splits;

    @FXML
    private OptionRow letterKeys;

    @FXML
    private ActionButton editKeys;

    @FXML
    private OptionRow trackpad;

    @FXML
    private OptionRow assistance;

    @FXML
    private DropDown level;

    @FXML
    private Label cacheSize;

    @FXML
    private ActionButton clearCache;

    @FXML
    private ActionButton fullScreen;

    @FXML
    private ActionButton quit;

    private final SettingsViewModel model;
    private final OptionGroup<Theme> themes;

    public SettingsView(SettingsViewModel model, Messages messages) {
        super(messages);
        this.model = model;
        themes = bind(theme, Setting.THEME);
        for (Theme choice : Theme.values()) {
            themes.buttonFor(choice).setGraphic(new Swatch(choice));
        }
        fullScreen.textProperty().bind(messages.bind(() -> messages.name(Command.FULL_SCREEN)));
        quit.textProperty().bind(messages.bind(() -> messages.name(Command.QUIT)));
        bind(animation, Setting.ANIMATION);
        bind(splits, Setting.SPLITS);
        letterKeys.offer(model.valueOf(Setting.LETTER_KEYS), model::chooseLetters, messages);
        bind(trackpad, Setting.TRACKPAD);
        bind(assistance, Setting.ASSISTANCE);
        Map<Language, String> languages = Bundle.languages();
        language.offer(
                Stream.concat(Stream.of(Language.SYSTEM), languages.keySet().stream())
                        .toList(),
                spoken -> languages.getOrDefault(spoken, messages.get("Language.SYSTEM")),
                model.valueOf(Setting.LANGUAGE),
                spoken -> model.choose(Setting.LANGUAGE, spoken),
                messages);
        volume.setValue(model.valueOf(Setting.VOLUME).getValue());
        volume.valueProperty()
                .subscribe((before, value) ->
                        model.chooseVolume(VOLUME_STEP * Math.round(value.floatValue() / VOLUME_STEP)));
        level.offer(
                SettingsViewModel.LEVELS,
                model::nameOfLevel,
                model.valueOf(Setting.LEVEL),
                chosen -> model.choose(Setting.LEVEL, chosen),
                messages);
        editKeys.setOnAction(event -> model.editKeys());
        cacheSize.textProperty().bind(model.cacheSize());
        clearCache.disableProperty().bind(model.cacheIsEmpty());
        clearCache.setOnAction(event -> model.clearCache());
    }

    private <E extends Enum<E>> OptionGroup<E> bind(OptionRow row, Setting<E> setting) {
        return row.offer(model.valueOf(setting), value -> model.choose(setting, value), messages);
    }

    @Override
    public Node firstFocus() {
        return themes.stop();
    }
}
