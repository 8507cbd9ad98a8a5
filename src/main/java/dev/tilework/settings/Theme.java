package dev.tilework.settings;

/** Each theme has a stylesheet of its name. */
public enum Theme {
    LIGHT,
    DARK,
    CONSOLE,
    PAPER,
    MEADOW
}
