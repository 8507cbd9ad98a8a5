package dev.tilework.ui.kit.input;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.scene.input.KeyCode;

/**
 * A key, with the modifiers that are held. Meta is the Cmd key of a Mac.
 *
 * @param character tells apart the keys that have no code, such as ö; empty for any other key
 */
public record Keystroke(KeyCode code, String character, boolean control, boolean meta, boolean alt, boolean shift) {
    private static final String CHARACTER = "CHAR_";

    public Keystroke(KeyCode code, boolean control, boolean meta, boolean alt, boolean shift) {
        this(code, "", control, meta, alt, shift);
    }

    public static Keystroke of(KeyCode code) {
        return new Keystroke(code, false, false, false, false);
    }

    /** Reads what {@link #stored()} gives, in either case. */
    static Optional<Keystroke> parse(String text) {
        List<String> parts = List.of(text.toUpperCase(Locale.ROOT).split("\\+", -1));
        String name = parts.get(parts.size() - 1);
        String character = name.matches(CHARACTER + "\\p{XDigit}{4}")
                ? Character.toString(HexFormat.fromHexDigits(name, CHARACTER.length(), name.length()))
                : "";
        return Arrays.stream(KeyCode.values())
                .filter(code -> character.isEmpty() ? code.name().equals(name) : code == KeyCode.UNDEFINED)
                .findFirst()
                .map(code -> new Keystroke(
                        code,
                        character,
                        parts.contains("CTRL"),
                        parts.contains("CMD"),
                        parts.contains("ALT"),
                        parts.contains("SHIFT")));
    }

    /** Returns whether the system has said nothing that tells this key from others. */
    public boolean isUnknown() {
        return code == KeyCode.UNDEFINED && character.isEmpty();
    }

    public boolean isOnlyAModifier() {
        return code.isModifierKey() || code == KeyCode.CAPS;
    }

    /** Returns the digit that the key types, on the main row or the number pad, unless it is part of a shortcut. */
    public OptionalInt digit() {
        String name = code.name();
        return code.isDigitKey() && !control && !meta && !alt
                ? OptionalInt.of(Character.digit(name.charAt(name.length() - 1), 10))
                : OptionalInt.empty();
    }

    public boolean isEscape() {
        return code == KeyCode.ESCAPE;
    }

    String stored() {
        return modifiers()
                + (character.isEmpty()
                        ? code.name()
                        : CHARACTER + HexFormat.of().toHexDigits(character.charAt(0)));
    }

    Keystroke withShift(boolean held) {
        return new Keystroke(code, character, control, meta, alt, held);
    }

    /** Returns the keys as a keyboard's caps name them. */
    public String label() {
        String key = switch (code) {
            case UP -> "↑";
            case DOWN -> "↓";
            case LEFT -> "←";
            case RIGHT -> "→";
            default ->
                character.isEmpty() ? code.getName() : String.valueOf(Character.toUpperCase(character.charAt(0)));
        };
        return modifiers() + key;
    }

    private String modifiers() {
        return (control ? "Ctrl+" : "") + (meta ? "Cmd+" : "") + (alt ? "Alt+" : "") + (shift ? "Shift+" : "");
    }
}
