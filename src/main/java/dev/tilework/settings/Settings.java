package dev.tilework.settings;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The settings that differ from their defaults, as text. Names that this version does not know are carried along. */
public record Settings(Map<String, String> values) {
    public Settings {
        values = Map.copyOf(values);
    }

    /** Returns whether the text is a value that the named setting can have. */
    public static boolean accepts(String name, String text) {
        try {
            for (Setting<?> setting : Setting.ALL) {
                if (setting.name().equals(name)) {
                    requireNonNull(setting.parser().apply(text));
                }
            }
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    public <T> T get(Setting<T> setting) {
        String text = values.get(setting.name());
        return text == null ? setting.fallback() : setting.parser().apply(text);
    }

    public <T> Settings with(Setting<T> setting, T value) {
        Map<String, String> changed = new HashMap<>(values);
        changed.put(setting.name(), String.valueOf(value).toLowerCase(Locale.ROOT));
        return new Settings(changed);
    }
}
