package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/** The traces of unexpected failures, for a bug report. When the file is full, its older half makes way. */
record ErrorLog(Path file) {
    static final int MOST_BYTES = 128 << 10;

    private static final int LONGEST_TRACE = MOST_BYTES / 8;

    void add(Instant when, Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        String text = trace.toString();
        String entry = when + " " + text.substring(0, Math.min(text.length(), LONGEST_TRACE)) + "\n";
        try {
            append(entry.getBytes(UTF_8));
        } catch (IOException e) {
            // The player has been told of the failure itself, and a disk that cannot take its trace adds nothing.
        }
    }

    private void append(byte[] entry) throws IOException {
        if (file.toFile().length() + entry.length > MOST_BYTES) {
            byte[] newerHalf;
            try (InputStream in = Files.newInputStream(file)) {
                in.skipNBytes(Files.size(file) - MOST_BYTES / 2);
                newerHalf = in.readAllBytes();
            }
            Files.write(file, newerHalf);
        }
        Files.write(file, entry, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
