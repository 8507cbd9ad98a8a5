package dev.tilework.ui.kit.input;

import dev.tilework.grid.Direction;
import java.util.Optional;

/** Something that a key or a button asks for. Where commands share a key, the first that has a use takes it. */
public enum Command {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    DELETE,
    UNDO,
    REDO,
    NEW_GAME,
    HINT,
    AUTOPLAY,
    PAUSE,
    RETRY,
    MUTE,
    CONFIRM,
    COPY,
    PASTE,
    OPEN,
    BACK,
    HELP,
    FULL_SCREEN,
    QUIT;

    public static Command moving(Direction direction) {
        return valueOf(direction.name());
    }

    public Optional<Direction> direction() {
        return compareTo(RIGHT) <= 0 ? Optional.of(Direction.valueOf(name())) : Optional.empty();
    }

    /** Enter, Esc and Delete stay as they are, so that there is always a way through every page. */
    public boolean canBeRebound() {
        return this != CONFIRM && this != BACK && this != DELETE;
    }

    /** Returns whether holding the key down repeats the command. */
    public boolean repeats() {
        return this == UNDO || this == REDO;
    }
}
