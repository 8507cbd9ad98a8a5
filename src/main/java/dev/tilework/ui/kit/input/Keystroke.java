package dev.tilework.ui.kit.input;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A key, with the modifiers that are held. Meta is the Cmd key of a Mac. */
public record Keystroke(KeyCode code, boolean control, boolean meta, boolean alt, boolean shift) {
    /** A Cyrillic-only layout reports no key codes for letters, so they are told by where they lie. */
    private static final String CYRILLIC = "йцукенгшщзфывапролдячсмить";

    private static final String LATIN = "QWERTYUIOPASDFGHJKLZXCVBNM";

    public static Keystroke of(KeyCode code) {
        return new Keystroke(code, false, false, false, false);
    }

    public static Keystroke of(KeyEvent key) {
        int letter = key.getCode().isLetterKey() || key.getText().length() != 1
                ? -1
                : CYRILLIC.indexOf(Character.toLowerCase(key.getText().charAt(0)));
        return new Keystroke(
                letter < 0 ? key.getCode() : KeyCode.valueOf(LATIN.substring(letter, letter + 1)),
                key.isControlDown(),
                key.isMetaDown(),
                key.isAltDown(),
                key.isShiftDown());
    }

    /** Reads what {@link #stored()} gives, in either case. */
    static Optional<Keystroke> parse(String text) {
        List<String> parts = List.of(text.toUpperCase(Locale.ROOT).split("\\+", -1));
        return Arrays.stream(KeyCode.values())
                .filter(code -> code.name().equals(parts.get(parts.size() - 1)))
                .findFirst()
                .map(code -> new Keystroke(
                        code,
                        parts.contains("CTRL"),
                        parts.contains("CMD"),
                        parts.contains("ALT"),
                        parts.contains("SHIFT")));
    }

    public boolean isOnlyAModifier() {
        return code.isModifierKey() || code == KeyCode.CAPS;
    }

    public boolean isEscape() {
        return code == KeyCode.ESCAPE;
    }

    String stored() {
        return modifiers() + code.name();
    }

    Keystroke withShift(boolean held) {
        return new Keystroke(code, control, meta, alt, held);
    }

    /** Returns the keys as a keyboard's caps name them. */
    public String label() {
        String key = switch (code) {
            case UP -> "↑";
            case DOWN -> "↓";
            case LEFT -> "←";
            case RIGHT -> "→";
            default -> code.getName();
        };
        return modifiers() + key;
    }

    private String modifiers() {
        return (control ? "Ctrl+" : "") + (meta ? "Cmd+" : "") + (alt ? "Alt+" : "") + (shift ? "Shift+" : "");
    }
}
