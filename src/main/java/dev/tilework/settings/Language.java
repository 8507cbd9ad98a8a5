package dev.tilework.settings;

import java.util.Locale;

public enum Language {
    SYSTEM,
    EN,
    ZH;

    public Language resolve(Locale system) {
        return this != SYSTEM ? this : system.getLanguage().equals("zh") ? ZH : EN;
    }
}
