package dev.tilework.ui.kit.preferences;

import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.settings.Toggle;
import dev.tilework.settings.TutorialStep;
import dev.tilework.storage.Store;
import java.util.HashMap;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The settings as properties. Changing one applies it at once and saves it. */
public final class Preferences {
    private final Store store;
    private final Map<String, ObjectProperty<?>> properties = new HashMap<>();
    private boolean saving = true;

    public Preferences(Store store) {
        this.store = store;
    }

    @SuppressWarnings("unchecked") // Each property is made for the setting that it is filed under.
    public <T> ObjectProperty<T> property(Setting<T> setting) {
        return (ObjectProperty<T>) properties.computeIfAbsent(setting.name(), name -> {
            ObjectProperty<T> property =
                    new SimpleObjectProperty<>(store.settings().get(setting));
            property.addListener((observable, before, value) -> {
                if (saving) {
                    store.set(setting, value);
                }
            });
            return property;
        });
    }

    public <T> T get(Setting<T> setting) {
        return property(setting).get();
    }

    /** Saves the value even if an option on the command line has already applied it. */
    public <T> void set(Setting<T> setting, T value) {
        if (saving
                && value.equals(get(setting))
                && !value.equals(store.settings().get(setting))) {
            store.set(setting, value);
        }
        property(setting).set(value);
    }

    public boolean isOn(Setting<Toggle> setting) {
        return get(setting) == Toggle.ON;
    }

    /** Gives a folder that has never been played in what a new player starts with. */
    public void welcome() {
        set(Setting.THEME, Theme.SYSTEM);
        set(Setting.TUTORIAL, TutorialStep.MOVE);
        set(Setting.LARGEST_TILE, 0L);
    }

    /** Applies a value without remembering it, as an option on the command line does. */
    public <T> void override(Setting<T> setting, T value) {
        saving = false;
        set(setting, value);
        saving = true;
    }
}
