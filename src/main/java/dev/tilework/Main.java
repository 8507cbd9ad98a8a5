package dev.tilework;

import dev.tilework.cli.Cli;
import dev.tilework.cli.Terminal;
public final class Main {
    public static void main(String[] args) {
        System.exit(Cli.run(args, Terminal.system(), request -> 0));
    }
}
