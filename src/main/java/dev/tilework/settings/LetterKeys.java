package dev.tilework.settings;

import dev.tilework.grid.Direction;
import java.util.List;
import java.util.Locale;

/** The letters that move, beside the arrows. */
public enum LetterKeys {
    WASD("wsad"),
    ZQSD("zsqd"),
    HJKL("kjhl");

    private final String upDownLeftRight;

    LetterKeys(String upDownLeftRight) {
        this.upDownLeftRight = upDownLeftRight;
    }

    /** Returns the capital letter that moves one way. */
    public String letter(Direction direction) {
        int index = List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT)
                .indexOf(direction);
        return upDownLeftRight.substring(index, index + 1).toUpperCase(Locale.ROOT);
    }
}
