package dev.tilework.ui.shell.navigation;

public enum Page {
    PLAY,
    SNAKE,
    HOME,
    DAILY,
    NEW_GAME,
    NEW_SNAKE,
    CUSTOM_SNAKE,
    SNAKE_DUEL,
    SNAKE_REPLAY,
    LIBRARY,
    STATISTICS,
    REVIEW,
    TURNING_POINT,
    REPLAY,
    PRACTICE,
    POSITIONS,
    LEARN,
    LESSON,
    PUZZLE,
    DRILL,
    SETTINGS,
    KEYS,
    HELP;

    public boolean isGame() {
        return this == PLAY || this == SNAKE;
    }
}
