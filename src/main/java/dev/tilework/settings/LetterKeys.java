package dev.tilework.settings;

import dev.tilework.grid.Direction;
import java.util.List;
import java.util.Optional;

/** The letters that move, beside the arrows. */
public enum LetterKeys {
    WASD("wsad"),
    ZQSD("zsqd"),
    HJKL("kjhl");

    private final String upDownLeftRight;

    LetterKeys(String upDownLeftRight) {
        this.upDownLeftRight = upDownLeftRight;
    }

    public Optional<Direction> direction(char letter) {
        int index = upDownLeftRight.indexOf(Character.toLowerCase(letter));
        return index < 0
                ? Optional.empty()
                : Optional.of(List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT)
                        .get(index));
    }
}
