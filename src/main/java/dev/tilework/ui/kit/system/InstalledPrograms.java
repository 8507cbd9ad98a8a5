package dev.tilework.ui.kit.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** The machine's own programs. It suits those that print less than a pipe holds, which is a few kilobytes. */
record InstalledPrograms(Duration timeout) implements Programs {
    @Override
    public Optional<String> output(String... command) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (InputStream printed = process.getInputStream()) {
                // Reading to the end could wait for good on a daemon that the program has left holding the pipe.
                return process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS)
                        ? Optional.of(new String(printed.readNBytes(printed.available()), UTF_8))
                        : Optional.empty();
            } finally {
                process.destroyForcibly();
            }
        } catch (IOException missing) {
            return Optional.empty();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }
}
