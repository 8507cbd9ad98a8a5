package dev.tilework.problem;

import dev.tilework.grid.Cell;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/**
 * Something that went wrong, ready to be worded in any language.
 *
 * @param arguments what fills the blanks of the code's text: other problems, or anything else, which stays as it is
 */
public record Problem(Code code, List<Object> arguments) {
    private static final int LONGEST_QUOTE = 40;

    public Problem {
        arguments = List.copyOf(arguments);
    }

    public static Problem of(Code code, Object... arguments) {
        return new Problem(code, List.of(arguments));
    }

    /** Describes any failure in a whole sentence. */
    public static Problem from(Throwable failure) {
        Throwable cause = unwrapped(failure);
        if (cause instanceof Refusal refusal) {
            return refusal.problem();
        }
        if (cause instanceof IOException) {
            return of(Code.FILE_FAILURE, reason(cause));
        }
        if (cause instanceof CancellationException) {
            return of(Code.STOPPED);
        }
        return cause instanceof OutOfMemoryError
                ? of(Code.OUT_OF_MEMORY)
                : of(Code.UNEXPECTED, cause.getClass().getSimpleName());
    }

    /** Says why a file could not be read or written, as a part of a sentence. */
    public static Problem reason(Throwable failure) {
        Throwable cause = unwrapped(failure);
        if (cause instanceof FileFailure known) {
            return known.reason();
        }
        if (cause instanceof NoSuchFileException) {
            return of(Code.NO_SUCH_FILE);
        }
        if (cause instanceof AccessDeniedException) {
            return of(Code.ACCESS_DENIED);
        }
        if (cause instanceof FileAlreadyExistsException || cause instanceof NotDirectoryException) {
            return of(Code.FILE_IN_THE_WAY, String.valueOf(((FileSystemException) cause).getFile()));
        }
        if (!(cause instanceof IOException)) {
            return of(Code.INTERNAL_FAULT, cause.getClass().getSimpleName());
        }
        // Java has no type for a full or read-only disk, so the system's own words are passed on.
        String words = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return words == null ? of(Code.NO_REASON_GIVEN) : of(Code.SYSTEM_SAYS, words.strip());
    }

    /** Names a cell by its row and column, counted from 1. */
    public static Problem place(Cell cell) {
        return of(Code.PLACE, cell.row() + 1, cell.column() + 1);
    }

    /** Quotes the user's text, cut short and with nothing in it that could steer a terminal. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + shown.replaceAll("\\s", " ").replaceAll("[\\p{Cc}\\p{Cf}]", "?") + "'";
    }

    private static Throwable unwrapped(Throwable failure) {
        boolean wrapper = failure instanceof CompletionException
                || failure instanceof ExecutionException
                || failure instanceof UncheckedIOException
                || failure instanceof DirectoryIteratorException;
        Throwable cause = failure.getCause();
        return wrapper && cause != null ? unwrapped(cause) : failure;
    }

    @Override
    public String toString() {
        return code + arguments.toString();
    }
}
