package dev.tilework.cli;

import static java.util.Objects.requireNonNull;

import dev.tilework.coach.Budget;
import dev.tilework.format.input.Refusal;
import dev.tilework.storage.Archive;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** What every command has: its streams, {@code --json}, {@code --data-dir} and {@code --help}. */
abstract class Subcommand implements Callable<Integer> {
    final Terminal terminal;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @CommandLine.Mixin
    private FolderOption folder = new FolderOption();

    @CommandLine.Spec
    private CommandLine.Model.@Nullable CommandSpec spec;

    Subcommand(Terminal terminal) {
        this.terminal = terminal;
    }

    abstract void run() throws Refusal;

    @Override
    public final Integer call() throws Refusal {
        CommandLine.ParseResult before =
                requireNonNull(spec).parent().commandLine().getParseResult();
        require(before.matchedArgs().isEmpty(), "Options go after the command's name");
        run();
        return 0;
    }

    final Archive archive() {
        return new Archive(folder.folder());
    }

    final void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new CommandLine.ParameterException(requireNonNull(spec).commandLine(), otherwise);
        }
    }

    final Budget thinkingTime(double millis) {
        require(millis > 0 && millis <= 3_600_000, "--time-ms must be above 0 and at most 3600000");
        return Budget.millis(millis);
    }
}
