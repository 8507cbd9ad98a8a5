package dev.tilework.ui.navigation;

public enum Page {
    PLAY,
    SNAKE,
    HOME,
    NEW_GAME,
    NEW_SNAKE,
    LIBRARY,
    STATISTICS,
    REVIEW,
    SETTINGS,
    HELP;

    public boolean isGame() {
        return this == PLAY || this == SNAKE;
    }
}
