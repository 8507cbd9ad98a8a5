package dev.tilework;

import dev.tilework.cli.Cli;
import dev.tilework.cli.Terminal;
import dev.tilework.cli.WindowRequest;
import java.util.Optional;

/** Starts the window or runs a command. It does not extend Application, so the commands need no display. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Optional<WindowRequest> plain = WindowRequest.ifPlain(args);
        System.exit(
                plain.isPresent() ? GameWindow.run(plain.get()) : Cli.run(args, Terminal.system(), GameWindow::run));
    }
}
