package dev.tilework.cli;

import static java.util.Objects.requireNonNull;

import dev.tilework.coach.advice.Budget;
import dev.tilework.problem.Code;
import dev.tilework.problem.Refusal;
import dev.tilework.storage.Archive;
import java.nio.file.Path;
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

    /** Returns the folder for what can be computed again. It may not exist yet. */
    final Path cacheFolder() {
        return folder.folder().cache();
    }

    /** Returns a refusal to throw, which ends the command with this sentence and exit code 1. */
    static Refusal refuse(String englishSentence) {
        return new Refusal(Code.AS_WORDED, englishSentence);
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
