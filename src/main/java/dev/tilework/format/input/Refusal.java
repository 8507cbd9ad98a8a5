package dev.tilework.format.input;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;

/** Input that cannot be used. The message is a sentence for the user that names the cause and the place. */
public class Refusal extends Exception {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 40;

    private final transient Phrase phrase;

    public Refusal(String pattern, Object... values) {
        this(Phrase.of(pattern, values));
    }

    public Refusal(Phrase phrase) {
        this.phrase = phrase;
    }

    /** A file that a later version wrote. It is not damaged, and must be left as it is. */
    public static final class NewerVersion extends Refusal {
        private static final long serialVersionUID = 1;

        public NewerVersion(String version) {
            super(Phrase.of("This file is in format {0}, from a newer version of Tilework.", quote(version)));
        }
    }

    public Phrase phrase() {
        return phrase;
    }

    @Override
    public String getMessage() {
        return phrase.toString();
    }

    /** Quotes the user's text, cut short and with nothing in it that could steer a terminal. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + shown.replaceAll("[\\p{Cc}\\p{Cf}]", "?") + "'";
    }

    /** Says in plain words why a file could not be read or written. */
    public static Phrase reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return Phrase.of("there is no such file or folder");
        }
        if (failure instanceof AccessDeniedException) {
            return Phrase.of("permission was denied");
        }
        if (failure instanceof FileAlreadyExistsException inTheWay) {
            return Phrase.of("{0} is a file, not a folder", inTheWay.getFile());
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? Phrase.of("the system gave no reason") : Phrase.of(reason.toLowerCase(Locale.ROOT));
    }
}
