package dev.tilework.cli;

import dev.tilework.format.GameReader;
import dev.tilework.format.input.EncodedText;
import dev.tilework.format.input.ReadResult;
import dev.tilework.format.picture.Bitmap;
import dev.tilework.format.picture.PictureReader;
import dev.tilework.format.picture.Reading;
import dev.tilework.history.GameRecord;
import dev.tilework.history.StoredGame;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.text.Bundle;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** A command that works on one game. */
abstract class GameCommand extends Subcommand {
    private static final String TILE = "(0|2|4|8|16|32|64|128|256|512|1024|2048|4096|8192|16384|32768)";
    private static final String ROW = TILE + "( " + TILE + "){3}";

    /** What a bot sends has one reading, and looking for others would take longer than a level's advice. */
    private static final Pattern PLAIN_4X4 = Pattern.compile(ROW + "(/" + ROW + "){3}");

    @CommandLine.Parameters(
            arity = "0..1",
            paramLabel = "INPUT",
            description =
                    "A file or screenshot, - for standard input, a board, or an id from history. Default: the game last played.")
    private @Nullable String input;

    @CommandLine.Option(
            names = "--rules",
            paramLabel = "PRESET",
            description = "The preset of a bare board. Default: classic.")
    private Rules rules = Rules.CLASSIC;

    GameCommand(Terminal terminal) {
        super(terminal);
    }

    final GameRecord game() throws Refusal {
        if (!(eitherGame() instanceof GameRecord record)) {
            throw refuse("That is a game of Snake, and this command is for 2048.");
        }
        return record;
    }

    final boolean hasInput() {
        return input != null;
    }

    /** Reads a board that is written out, and never takes it for a name. */
    final Game boardIn(String text) throws Refusal {
        GameReader reader = new GameReader(rules, 0, Instant.EPOCH);
        return (PLAIN_4X4.matcher(text).matches()
                        ? reader.begin(Board.parse(text))
                        : reader.read(EncodedText.of(text)).whole())
                .game();
    }

    final StoredGame eitherGame() throws Refusal {
        if (input == null) {
            return stored(archive()
                    .lastPlayed()
                    .orElseThrow(() -> refuse("No game of 2048 has been played yet: name a file or a board.")));
        }
        if (input.equals("-")) {
            try {
                return read(EncodedText.read(terminal.in()));
            } catch (IOException e) {
                throw new Refusal(Code.CANNOT_READ, "Standard input", Problem.reason(e));
            }
        }
        if (new File(input).exists()) {
            return read(EncodedText.read(Path.of(input)));
        }
        if (archive().holds(input)) {
            return stored(input);
        }
        if (looksLikeAName(input)) {
            throw refuse("There is no file or stored game named " + input.replaceAll("\\p{Cc}", "?") + ".");
        }
        return read(EncodedText.of(input));
    }

    private static boolean looksLikeAName(String text) {
        boolean id = text.matches("\\d{8}-\\p{XDigit}+");
        boolean word = text.matches("\\p{L}{1,15}");
        boolean path = text.matches(".*\\.\\p{L}\\w{0,9}") || text.matches("[^\\s,]*[/\\\\][^\\s,]*\\p{L}[^\\s,]*");
        return (id || word || path) && !text.contains("2048verse.com/p/");
    }

    private StoredGame read(EncodedText text) throws Refusal {
        GameReader reader = new GameReader(rules, 0, Instant.now());
        Optional<Bitmap> picture = GameReader.picture(text);
        if (picture.isPresent()) {
            Reading reading = PictureReader.read(picture.get());
            noteDoubts(reading.doubts().stream()
                    .map(cell -> Character.toString('a' + cell.column()) + (cell.row() + 1))
                    .toList());
            return reader.begin(reading.board());
        }
        try {
            return reader.readEitherGame(text, this::showProgress).whole();
        } finally {
            showProgress(1);
        }
    }

    /** Is given the cells of a picture that may have been read wrongly, with a1 at the top left. */
    void noteDoubts(List<String> cells) {
        if (!cells.isEmpty()) {
            terminal.err()
                    .println("The picture is unclear at " + String.join(", ", cells)
                            + " (a1 is the top left): check the board that was read.");
        }
    }

    private boolean showProgress(double share) {
        terminal.progress("Reading", (long) (100 * share), 100);
        return true;
    }

    /** A journal that a crash tore is still the player's game, so what is whole of it is used. */
    private StoredGame stored(String id) throws Refusal {
        ReadResult<StoredGame> reading = archive().read(id);
        reading.damage()
                .ifPresent(damage ->
                        terminal.err().println(Bundle.english().problem(damage) + " The moves before it are used."));
        return reading.game();
    }
}
