package dev.tilework.settings;

import java.util.Locale;

/**
 * The language that the player chose.
 *
 * @param tag such as {@code en} or {@code pt-br}, in lower case
 */
public record Language(String tag) {
    /** Whatever the system speaks. */
    public static final Language SYSTEM = new Language("system");

    public static final Language ENGLISH = new Language("en");

    /** Refuses what cannot be a tag, since the tag becomes part of a file's name. */
    public Language {
        tag = tag.toLowerCase(Locale.ROOT).replace('_', '-');
        boolean wellFormed = tag.length() >= 2;
        for (int index = 0; index < tag.length(); index++) {
            wellFormed &= "abcdefghijklmnopqrstuvwxyz0123456789-".indexOf(tag.charAt(index)) >= 0;
        }
        if (!wellFormed) {
            throw new IllegalArgumentException(tag);
        }
    }

    @Override
    public String toString() {
        return tag;
    }
}
