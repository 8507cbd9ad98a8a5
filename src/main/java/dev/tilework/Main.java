package dev.tilework;

import dev.tilework.app.GameWindow;
import dev.tilework.cli.Cli;
import dev.tilework.cli.Terminal;
import dev.tilework.cli.WindowRequest;
import dev.tilework.problem.Problem;
import dev.tilework.text.Bundle;
import java.util.Optional;

/** Starts the window or runs a command. It does not extend Application, so the commands need no display. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Optional<WindowRequest> plain = WindowRequest.ifPlain(args);
        int code = Cli.REFUSED;
        try {
            code = plain.isPresent() ? GameWindow.run(plain.get()) : Cli.run(args, Terminal.system(), GameWindow::run);
        } catch (RuntimeException | Error failure) {
            System.err.println(Bundle.english().problem(Problem.from(failure)));
        } finally {
            // JavaFX's threads would otherwise keep the process alive, and the data folder locked.
            System.exit(code);
        }
    }
}
