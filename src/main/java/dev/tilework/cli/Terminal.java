package dev.tilework.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/**
 * The streams that a command works with.
 *
 * @param interactive whether a person is watching standard error, and so wants to see progress
 */
public record Terminal(InputStream in, PrintStream out, PrintStream err, boolean interactive) {
    public static Terminal system() {
        return new Terminal(System.in, System.out, System.err, errorIsTerminal());
    }

    private static boolean errorIsTerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException e) {
            // Elsewhere than on Linux, Java can only say whether input and output both are terminals.
            return Optional.ofNullable(System.console()).isPresent();
        }
    }

    void progress(String what, long done, long total) {
        if (interactive) {
            String line = what + " " + done + " of " + total;
            err.print("\r" + (done < total ? line : " ".repeat(line.length()) + "\r"));
            err.flush();
        }
    }

    void json(JsonElement element) {
        out.writeBytes((element + "\n").getBytes(UTF_8));
    }

    void line(String format, Object... values) {
        out.println(String.format(Locale.ROOT, format, values));
    }
}
