package dev.tilework.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tilework.format.GameReader;
import dev.tilework.format.input.EncodedText;
import dev.tilework.grid.Size;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.settings.Language;
import dev.tilework.settings.Theme;
import dev.tilework.text.Bundle;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "tilework",
        description = "2048 and Snake. With no command, opens the window on the game last played.",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        versionProvider = WindowCommand.Version.class)
final class WindowCommand implements Callable<Integer> {
    private final ToIntFunction<WindowRequest> window;

    @CommandLine.Spec
    private CommandLine.Model.@Nullable CommandSpec spec;

    @Option(names = "--game", paramLabel = "2048|snake", description = "The game to open.")
    private @Nullable String game;

    @Option(
            names = "--rules",
            paramLabel = "PRESET",
            description = "A new game of classic, normal, hard, meadow, even or cascade.")
    private @Nullable Rules rules;

    @Option(names = "--size", paramLabel = "RxC", description = "A new game of this size, from 2x2 to 8x8.")
    private @Nullable Size size;

    @Option(names = "--seed", paramLabel = "N", description = "A new game from this seed.")
    private @Nullable Long seed;

    @Option(
            names = "--position",
            paramLabel = "BOARD",
            description = "A new game from a board, such as 2,2,0/0,0,0/0,0,4.")
    private @Nullable String position;

    @Option(
            names = "--theme",
            paramLabel = "NAME",
            description = "For this run: system, light, dark, console, paper or meadow.")
    private @Nullable Theme theme;

    @Option(names = "--lang", paramLabel = "TAG", description = "For this run: the language, such as en or zh.")
    private @Nullable Language language;

    @CommandLine.Mixin
    private FolderOption folder = new FolderOption();

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A board, save or replay to open.")
    private @Nullable Path file;

    WindowCommand(ToIntFunction<WindowRequest> window) {
        this.window = window;
    }

    @Override
    public Integer call() throws Refusal {
        Optional<Boolean> snake = Optional.ofNullable(game).map("snake"::equalsIgnoreCase);
        checkGame(snake.orElse(false));
        if (file != null) {
            checkFile(file);
        }
        Optional<Board> board = position == null ? Optional.empty() : Optional.of(board(position));
        require(
                size == null || board.isEmpty() || board.get().size().equals(size),
                "--size " + size + " is not the size of the --position");
        return window.applyAsInt(new WindowRequest(
                folder.folder(),
                snake,
                Optional.ofNullable(rules),
                Optional.ofNullable(size),
                Optional.ofNullable(seed),
                board,
                Optional.ofNullable(theme),
                Optional.ofNullable(language),
                Optional.ofNullable(file)));
    }

    private void checkGame(boolean snake) {
        require(
                game == null || snake || game.equals("2048"),
                "--game takes 2048 or snake, not " + Problem.quote(String.valueOf(game)));
        require(
                !snake || Stream.of(rules, size, seed, position, file).allMatch(Objects::isNull),
                "--rules, --size, --seed, --position and FILE are for 2048, not Snake");
    }

    private void checkFile(Path named) throws Refusal {
        require(
                size == null && position == null && seed == null,
                "A FILE brings its own game, so it cannot go with --size, --seed or --position");
        if (!Files.exists(named)) {
            require(
                    !named.toString().matches("[a-z]+"),
                    Problem.quote(named.toString()) + " is neither a command nor a file");
            throw Subcommand.refuse("There is no file named " + named + ".");
        }
    }

    private Board board(String text) {
        try {
            return new GameReader(Rules.CLASSIC, 0, Instant.EPOCH)
                    .read(EncodedText.of(text))
                    .whole()
                    .game()
                    .board();
        } catch (Refusal refusal) {
            throw wrong(
                    "Invalid value for option '--position': " + Bundle.english().problem(refusal.problem()));
        }
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw wrong(otherwise);
        }
    }

    private CommandLine.ParameterException wrong(String message) {
        return new CommandLine.ParameterException(requireNonNull(spec).commandLine(), message);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            try (InputStream in = requireNonNull(WindowCommand.class.getResourceAsStream("version.txt"))) {
                return new String[] {"Tilework " + new String(in.readAllBytes(), UTF_8).strip()};
            }
        }
    }
}
