package dev.tilework.format.input;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * English words for the user, kept apart from the values in their blanks so that the window can translate them.
 *
 * @param pattern the words, with blanks from {0} to {9}
 * @param values phrases, or anything else, which then stays plain text, braces and all
 */
public record Phrase(String pattern, List<Object> values) {
    private static final int BLANK_LENGTH = "{0}".length();

    public static Phrase of(String pattern, Object... values) {
        return new Phrase(pattern, List.of(values));
    }

    /** Fills in the blanks, after passing this pattern and those of the phrases within it through a translation. */
    public String in(UnaryOperator<String> translation) {
        String words = translation.apply(pattern);
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int at = words.indexOf('{'); at >= 0; at = words.indexOf('{', at + 1)) {
            int index = words.startsWith("}", at + 2) ? Character.digit(words.charAt(at + 1), 10) : -1;
            if (index >= 0 && index < values.size()) {
                Object value = values.get(index);
                text.append(words, from, at).append(value instanceof Phrase inner ? inner.in(translation) : value);
                from = at + BLANK_LENGTH;
            }
        }
        return text.append(words, from, words.length()).toString();
    }

    @Override
    public String toString() {
        return in(UnaryOperator.identity());
    }
}
