package dev.tilework.app;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;

/**
 * Standard error, until the process starts to end. On SIGTERM, JavaFX's shutdown hook pulls the toolkit from under a
 * running animation, which then complains. Hooks run side by side, so one of ours could not silence it in time.
 */
final class QuietAtExit extends FilterOutputStream {
    private final Thread neverRegistered = new Thread(() -> {});

    private QuietAtExit(OutputStream out) {
        super(out);
    }

    static void install() {
        System.setErr(new PrintStream(new QuietAtExit(System.err), true, Charset.defaultCharset()));
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            // Refusing this call is the only way in which the runtime says that it is shutting down.
            Runtime.getRuntime().removeShutdownHook(neverRegistered);
        } catch (IllegalStateException shuttingDown) {
            return;
        }
        out.write(bytes, offset, length);
    }
}
