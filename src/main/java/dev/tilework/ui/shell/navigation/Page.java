package dev.tilework.ui.shell.navigation;

/** The routes that need nothing more said. */
public enum Page implements Route {
    PLAY,
    SNAKE,
    HOME,
    NEW_GAME,
    NEW_SNAKE,
    CUSTOM_SNAKE,
    SNAKE_DUEL,
    LIBRARY,
    STATISTICS,
    LEARN,
    SETTINGS,
    KEYS,
    HELP;

    @Override
    public Object screen() {
        return this;
    }
}
