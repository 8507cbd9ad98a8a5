package dev.tilework.format.input;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A recorded move that cannot be read. Readers catch it together with the rules' own objections to a move. */
public final class BadMove extends IllegalArgumentException {
    private static final long serialVersionUID = 1;
    private static final Pattern NUMBER = Pattern.compile("-?\\d+");

    private final transient Phrase phrase;

    public BadMove(String pattern, Object... values) {
        phrase = Phrase.of(pattern, values);
    }

    /** The rules know nothing of phrases, so the numbers in one of their messages are taken for its blanks. */
    public static Phrase causeOf(IllegalArgumentException objection) {
        if (objection instanceof BadMove bad) {
            return bad.phrase;
        }
        List<Object> numbers = new ArrayList<>();
        String pattern = NUMBER.matcher(String.valueOf(objection.getMessage())).replaceAll(number -> {
            numbers.add(number.group());
            return "{" + (numbers.size() - 1) + "}";
        });
        return new Phrase(pattern, numbers);
    }
}
