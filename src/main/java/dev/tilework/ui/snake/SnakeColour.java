package dev.tilework.ui.snake;

import dev.tilework.settings.Theme;
import dev.tilework.snake.Player;

/** What a player is called: the colour that the theme gives their snake. */
public enum SnakeColour {
    GREEN,
    BLUE,
    PURPLE,
    BLACK,
    GREY;

    static SnakeColour of(Player player, Theme theme) {
        boolean first = player == Player.LETTERS;
        return switch (theme) {
            case SYSTEM, LIGHT, DARK, CONSOLE -> first ? GREEN : BLUE;
            case MEADOW -> first ? BLUE : PURPLE;
            case PAPER -> first ? BLACK : GREY;
        };
    }
}
