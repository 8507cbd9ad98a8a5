package dev.tilework.cli;

import static dev.tilework.grid.Direction.UP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.tilework.Games;
import dev.tilework.format.Export;
import dev.tilework.format.journal.JournalText;
import dev.tilework.history.GameRecord;
import dev.tilework.history.SnakeRecord;
import dev.tilework.problem.Refusal;
import dev.tilework.settings.Theme;
import dev.tilework.snake.Mazes;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.storage.DataFolder;
import dev.tilework.storage.Journal;
import dev.tilework.storage.Store;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CliTest {
    @TempDir
    private Path folder;

    private final List<WindowRequest> windows = new ArrayList<>();
    private byte[] input = new byte[0];

    private record Run(int code, String out, String err) {
        JsonElement json() {
            assertThat(err).isEmpty();
            return JsonParser.parseString(out);
        }

        String field(String name) {
            return json().getAsJsonObject().get(name).getAsString();
        }
    }

    @Test
    void showPrintsTheGameLastPlayedWhileItsFolderIsOpen() {
        GameRecord record = Games.played(1, 20);
        try (Store store = Store.open(new DataFolder(folder)).orElseThrow()) {
            store.games().play(store.games().draft(record));
            store.flush();
            Run shown = run("show", "--json");

            assertThat(shown.json().getAsJsonObject().keySet())
                    .contains("rules", "size", "board", "score", "moves", "over");
            assertThat(shown.field("board")).isEqualTo(record.game().board().toString());
            assertThat(run("show").out())
                    .contains("classic 4x4: score " + record.game().score() + " after 20 moves");
        }
    }

    @Test
    void historyListsBothGamesNewestFirstAndItsIdsAreInputs() {
        try (Store store = Store.open(new DataFolder(folder)).orElseThrow()) {
            store.games().play(store.games().draft(Games.played(1, 20)));
            Journal<SnakeRecord> snake = store.games()
                    .draft(SnakeRecord.begin(SnakeGame.start(SnakeOptions.CLASSIC, 1), Games.NOON.plusSeconds(60)));
            IntStream.range(0, 8).forEach(step -> Journal.step(snake, UP));
        }
        JsonArray games = run("history", "--json").json().getAsJsonArray();

        assertThat(games.get(0).toString()).contains("\"game\":\"snake\"", "\"moves\":7", "\"finished\":true");
        assertThat(run("show", games.get(1).getAsJsonObject().get("id").getAsString(), "--json")
                        .field("moves"))
                .isEqualTo("20");
        assertThat(run("history", "--csv").out())
                .startsWith("id,game,rules,size,score,moves,finished,assisted")
                .hasLineCount(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tilework", "verse", "code"})
    void whatExportWritesShowReads(String format) throws Refusal {
        GameRecord record = Games.played(1, 20);
        input = Export.TILEWORK.write(record);
        String file = folder.resolve("out.txt").toString();

        assertThat(run("export", "-", "--to", format, "-o", file).code()).isZero();
        assertThat(run("show", file, "--json").field("board"))
                .isEqualTo(record.game().board().toString());
    }

    @Test
    void aStoredGameOfSnakeIsShownExportedAndReadBack() {
        SnakeRecord record = Games.snake(Mazes.ALL.get(0), 1);
        String id;
        try (Store store = Store.open(new DataFolder(folder)).orElseThrow()) {
            Journal<SnakeRecord> journal = store.games().draft(record);
            store.games().keep(journal);
            id = journal.id();
        }
        input = run("export", id, "--to", "tilework").out().getBytes(UTF_8);

        assertThat(run("show", "-", "--json").json())
                .isEqualTo(run("show", id, "--json").json());
        assertThat(run("show", "-").out())
                .contains(
                        ". . . # # .",
                        "snake fast-walls-pillars 15x17: score 50 after " + record.length() + " moves, won");
        assertThat(List.of(run("hint", id), run("review", "-"), run("export", id, "--to", "verse")))
                .allMatch(refused -> refused.code() == 1 && refused.err().contains("game of Snake"));
    }

    @Test
    void aReplayOfSnakeIsHeldToTheLimitOnMoves() {
        input = ("tilework-game 1\ngame snake\nrules fast-wrap-small\nseed 1\nmoves\n" + "R\n".repeat(5_000_001))
                .getBytes(UTF_8);

        assertThat(run("show", "-").err()).contains("5,000,000");
    }

    @Test
    void hintNamesTheBestMoveOrNull() {
        assertThat(run("hint", "2 4/4 0", "--json").json().getAsJsonObject().getAsJsonArray("moves"))
                .hasSize(2);
        assertThat(run("hint", "- 2/- 4", "--json").field("best")).isEqualTo("left");
        assertThat(run("hint", "2 4/4 2", "--json").out()).contains("\"best\":null");
    }

    @Test
    void selfplayReportsItsGames() {
        Run run = run("selfplay", "--games", "3", "--size", "2x2", "--threads", "2", "--json");

        assertThat(run.field("games")).isEqualTo("3");
        assertThat(run.json()
                        .getAsJsonObject()
                        .getAsJsonObject("reached")
                        .get("2048")
                        .getAsDouble())
                .isZero();
        assertThat(Double.parseDouble(run.field("meanScore"))).isPositive();
    }

    @Test
    void aSeedOrPositionStartsAnAssistedGame() {
        run("--position", "2,2/0,4", "--rules", "cascade", "--theme", "dark");
        run("--size", "3x4");

        assertThat(windows.get(0).theme()).contains(Theme.DARK);
        assertThat(windows.get(0).newGame(1, Games.NOON).orElseThrow().assisted())
                .isTrue();
        assertThat(windows.get(1).newGame(1, Games.NOON).orElseThrow().assisted())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "--size 9x9;2;9x9",
                "--size big;2;big",
                "--rules easy;2;cascade",
                "--theme pink;2;paper",
                "--seed x;2;--seed",
                "--bogus;2;--bogus",
                "shwo;2;neither a command",
                "--position 2,3/0,0;2;'''3'''",
                "--game snake --size 4x4;2;not Snake",
                "export 2,0/0,0;2;--to",
                "selfplay --games 0;2;--games",
                "hint 2,0/0,0 --time-ms 0;2;--time-ms",
                "show;1;played yet",
                "show lost.vrs;1;no file",
                "show 2,0/0,37;1;37",
                "review 2,0/0,0;1;no moves"
            })
    void aFailureIsOneSentenceAndAnExitCode(String line, int code, String cause) {
        Run run = run(line.split(" "));

        assertThat(run.code()).isEqualTo(code);
        assertThat(run.err()).contains(cause).hasLineCount(1);
        assertThat(windows).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void outputThatCannotBeWrittenIsAFailure() {
        PrintStream closed = new PrintStream(new ByteArrayOutputStream());
        closed.close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), closed, new PrintStream(err), false);

        assertThat(Cli.run(new String[] {"show", "2,0/0,0", "--data-dir", folder.toString()}, terminal, request -> 0))
                .isEqualTo(1);
        assertThat(err.toString(UTF_8)).contains("Standard output").hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"=1,2|\"'=1,2\"", "x;=1+1;y|\"x;'=1+1;y\"", "` =1+1`|\"' =1+1\"", "a; @b|\"a;' @b\"", "a-b|a-b"})
    void csvKeepsAnyIdInOneFieldOfPlainText(String id, String field) throws IOException {
        Files.createDirectories(folder.resolve("games"));
        Files.writeString(folder.resolve("games/" + id + ".tilework"), JournalText.journal(Games.played(1, 3)));

        assertThat(run("history", "--csv").out()).contains("\n" + field + ",2048,");
    }

    @Test
    void helpAndVersionNeedNoWindow() {
        assertThat(run("--help").out()).contains("--position", "selfplay");
        assertThat(run("--version").out()).matches("Tilework \\d+\\.\\d+\\.\\d+\\s+");
        assertThat(windows).isEmpty();
    }

    private Run run(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] all = Stream.concat(Arrays.stream(args), Stream.of("--data-dir", folder.toString()))
                .toArray(String[]::new);
        int code = Cli.run(
                all,
                new Terminal(new ByteArrayInputStream(input), new PrintStream(out), new PrintStream(err), false),
                request -> {
                    windows.add(request);
                    return 0;
                });
        return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
    }
}
