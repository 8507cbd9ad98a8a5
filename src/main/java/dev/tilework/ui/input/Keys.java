package dev.tilework.ui.input;

import dev.tilework.grid.Direction;
import dev.tilework.settings.LetterKeys;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** What a key press means. */
public final class Keys {
    /** A Cyrillic-only layout reports no key codes for letters, so they are told by where they lie. */
    private static final String CYRILLIC = "йцфывяролднтшзсмщ";

    private static final String LATIN = "qwasdzhjklynipcvo";

    private Keys() {}

    public static Optional<Direction> direction(KeyEvent key, LetterKeys letters) {
        if (key.isControlDown() || key.isMetaDown() || key.isAltDown()) {
            return Optional.empty();
        }
        return arrow(key.getCode()).or(() -> letters.direction(letter(key)));
    }

    public static Optional<Direction> arrow(KeyCode code) {
        return switch (code) {
            case UP, KP_UP -> Optional.of(Direction.UP);
            case DOWN, KP_DOWN -> Optional.of(Direction.DOWN);
            case LEFT, KP_LEFT -> Optional.of(Direction.LEFT);
            case RIGHT, KP_RIGHT -> Optional.of(Direction.RIGHT);
            default -> Optional.empty();
        };
    }

    public static Optional<Command> command(KeyEvent key) {
        if (key.isAltDown()) {
            return Optional.empty();
        }
        return Optional.ofNullable(key.isShortcutDown() ? shortcut(key) : plain(key.getCode()));
    }

    private static @Nullable Command shortcut(KeyEvent key) {
        return switch (letter(key)) {
            case 'z' -> key.isShiftDown() ? Command.REDO : Command.UNDO;
            case 'y' -> Command.REDO;
            case 'n' -> Command.NEW_GAME;
            case 'i' -> Command.HINT;
            case 'p' -> Command.AUTOPLAY;
            case 'c' -> Command.COPY;
            case 'v' -> Command.PASTE;
            case 'o' -> Command.OPEN;
            case 'q' -> Command.QUIT;
            default -> null;
        };
    }

    private static @Nullable Command plain(KeyCode code) {
        return switch (code) {
            case BACK_SPACE -> Command.UNDO;
            case SPACE -> Command.PAUSE;
            case ENTER -> Command.CONFIRM;
            case DELETE -> Command.DELETE;
            case ESCAPE -> Command.BACK;
            case F1 -> Command.HELP;
            case F11 -> Command.FULL_SCREEN;
            default -> null;
        };
    }

    private static char letter(KeyEvent key) {
        if (key.getCode().isLetterKey()) {
            return Character.toLowerCase(key.getCode().getChar().charAt(0));
        }
        int index = key.getText().length() == 1
                ? CYRILLIC.indexOf(Character.toLowerCase(key.getText().charAt(0)))
                : -1;
        return index < 0 ? ' ' : LATIN.charAt(index);
    }
}
