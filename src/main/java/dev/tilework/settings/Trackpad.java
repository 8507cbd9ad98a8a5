package dev.tilework.settings;

/** Which way a scroll moves the tiles. The system's own choice cannot be detected, so the player is asked. */
public enum Trackpad {
    WITH_CONTENT,
    REVERSED
}
