package dev.tilework.format;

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

    public Refusal(String message) {
        super(message);
    }

    /** A file that a later version wrote. It is not damaged, and must be left as it is. */
    public static final class NewerVersion extends Refusal {
        private static final long serialVersionUID = 1;

        public NewerVersion(String version) {
            super("This file is in format " + quote(version) + ", from a newer version of Tilework.");
        }
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** Quotes the user's text, cut short and with nothing in it that could steer a terminal. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + shown.replaceAll("[\\p{Cc}\\p{Cf}]", "?") + "'";
    }

    /** Says in plain words why a file could not be read or written. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission was denied";
        }
        if (failure instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is a file, not a folder";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? "the system gave no reason" : reason.toLowerCase(Locale.ROOT);
    }
}
