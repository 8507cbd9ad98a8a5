package dev.tilework.cli;

import dev.tilework.format.Export;
import dev.tilework.grid.Size;
import dev.tilework.problem.Problem;
import dev.tilework.settings.Language;
import dev.tilework.settings.Theme;
import dev.tilework.text.Bundle;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import picocli.CommandLine;

/** Parses the command line, and turns every failure into one sentence and an exit code. */
public final class Cli {
    public static final int REFUSED = 1;
    public static final int WRONG_USAGE = 2;

    private Cli() {}

    /** Runs a command, or else the window, which returns its own exit code. */
    public static int run(String[] args, Terminal terminal, ToIntFunction<WindowRequest> window) {
        CommandLine line = new CommandLine(new WindowCommand(window))
                .addSubcommand(new ShowCommand(terminal))
                .addSubcommand(new HistoryCommand(terminal))
                .addSubcommand(new ExportCommand(terminal))
                .addSubcommand(new HintCommand(terminal))
                .addSubcommand(new SolveCommand(terminal))
                .addSubcommand(new ReviewCommand(terminal))
                .addSubcommand(new SelfPlayCommand(terminal))
                .registerConverter(Rules.class, sentence(Rules::parse))
                .registerConverter(
                        Size.class,
                        sentence(text -> Board.empty(Size.parse(text)).size()))
                .registerConverter(Theme.class, choice(List.of(Theme.values())))
                .registerConverter(
                        Language.class, text -> choose(text, Bundle.languages().keySet(), Language::tag))
                .registerConverter(Export.class, choice(List.of(Export.values())))
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(terminal.out(), true, Charset.defaultCharset()))
                .setParameterExceptionHandler((wrong, given) -> {
                    String message = String.valueOf(wrong.getMessage()).replaceAll("\\s*\\R\\s*", " ");
                    terminal.err().println(message.replaceFirst("\\.$", "") + " (see --help).");
                    return WRONG_USAGE;
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> refuse(failure, terminal));
        // A board may begin with an empty cell written as a dash.
        line.getSubcommands()
                .values()
                .forEach(command -> command.setUnmatchedOptionsArePositionalParams(
                        Arrays.stream(args).anyMatch(argument -> argument.matches("(?s)-[\\s,;|].*"))));
        int code = execute(line, args, terminal);
        if (terminal.out().checkError() && code == 0) {
            terminal.err().println("Standard output cannot be written, so the result is incomplete.");
            return REFUSED;
        }
        return code;
    }

    private static int execute(CommandLine line, String[] args, Terminal terminal) {
        try {
            return line.execute(args);
        } catch (OutOfMemoryError e) {
            return refuse(e, terminal);
        }
    }

    private static int refuse(Throwable failure, Terminal terminal) {
        terminal.err().println(Bundle.english().problem(Problem.from(failure)));
        return REFUSED;
    }

    /** Returns an enum constant's name as the command line and JSON write it. */
    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static <E extends Enum<E>> CommandLine.ITypeConverter<E> choice(List<E> choices) {
        return text -> choose(text, choices, Cli::word);
    }

    private static <T> T choose(String text, Collection<T> choices, Function<T, String> name) {
        return choices.stream()
                .filter(choice -> name.apply(choice).equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new CommandLine.TypeConversionException(Problem.quote(text) + " is not one of "
                        + choices.stream().map(name).toList()));
    }

    private static <T> CommandLine.ITypeConverter<T> sentence(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new CommandLine.TypeConversionException(e.getMessage());
            }
        };
    }
}
