package dev.tilework.settings;

public enum Toggle {
    ON,
    OFF;

    public static Toggle of(boolean on) {
        return on ? ON : OFF;
    }
}
