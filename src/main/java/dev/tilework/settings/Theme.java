package dev.tilework.settings;

/** Each theme has a stylesheet of its name, but for the system's, which stands for light or dark. */
public enum Theme {
    SYSTEM,
    LIGHT,
    DARK,
    CONSOLE,
    PAPER,
    MEADOW;

    public Theme resolve(boolean systemIsDark) {
        return this != SYSTEM ? this : systemIsDark ? DARK : LIGHT;
    }
}
