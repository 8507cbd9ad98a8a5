package dev.tilework.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.tilework.grid.Size;
import dev.tilework.history.Kind;
import dev.tilework.history.Summary;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.storage.Listing;
import dev.tilework.text.Bundle;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine;

@CommandLine.Command(name = "history", description = "List the stored games of both kinds, newest first.")
final class HistoryCommand extends Subcommand {
    private static final List<String> FIELDS = List.of(
            "id", "game", "rules", "size", "score", "moves", "finished", "assisted", "started", "top", "imported");

    @CommandLine.Option(names = "--csv", description = "Print CSV.")
    private boolean csv;

    HistoryCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() {
        require(!(csv && json), "Choose either --csv or --json");
        Listing listing = archive().list();
        Bundle english = Bundle.english();
        listing.problems().forEach(problem -> terminal.err().println("Left out " + english.problem(problem)));
        List<List<JsonPrimitive>> rows =
                listing.games().stream().map(HistoryCommand::row).toList();
        if (json) {
            printJson(rows);
        } else if (csv) {
            printCsv(rows);
        } else {
            printTable(rows);
        }
    }

    private static List<JsonPrimitive> row(Summary game) {
        if (game instanceof Summary.Tiles tiles) {
            Kind.Tiles kind = tiles.kind();
            return row(
                    game,
                    "2048",
                    kind.rules().toString(),
                    kind.size(),
                    tiles.assisted(),
                    tiles.topTile(),
                    tiles.imported());
        }
        Summary.Snake snake = (Summary.Snake) game;
        SnakeOptions options = snake.kind().options();
        return row(game, "snake", SnakeReport.rules(options), options.field().size(), false, snake.length(), false);
    }

    private static List<JsonPrimitive> row(
            Summary game, String name, String rules, Size size, boolean assisted, long top, boolean imported) {
        return List.of(
                new JsonPrimitive(game.id()),
                new JsonPrimitive(name),
                new JsonPrimitive(rules),
                new JsonPrimitive(size.toString()),
                new JsonPrimitive(game.score()),
                new JsonPrimitive(game.moves()),
                new JsonPrimitive(game.finished()),
                new JsonPrimitive(assisted),
                new JsonPrimitive(game.started().truncatedTo(ChronoUnit.SECONDS).toString()),
                new JsonPrimitive(top),
                new JsonPrimitive(imported));
    }

    private void printJson(List<List<JsonPrimitive>> rows) {
        JsonArray games = new JsonArray();
        for (List<JsonPrimitive> row : rows) {
            JsonObject game = new JsonObject();
            IntStream.range(0, FIELDS.size()).forEach(field -> game.add(FIELDS.get(field), row.get(field)));
            games.add(game);
        }
        terminal.json(games);
    }

    private void printCsv(List<List<JsonPrimitive>> rows) {
        StringBuilder text = new StringBuilder(String.join(",", FIELDS)).append('\n');
        for (List<JsonPrimitive> row : rows) {
            text.append(row.stream().map(HistoryCommand::csvField).collect(Collectors.joining(",")))
                    .append('\n');
        }
        terminal.out().writeBytes(text.toString().getBytes(UTF_8));
    }

    /**
     * An id is a file's name, and so any text. What a spreadsheet would take for a formula is marked as text: also
     * behind spaces, which some trim, and behind a semicolon, where some split a field whether it is quoted or not.
     */
    private static String csvField(JsonPrimitive field) {
        String text = field.getAsString().replaceAll("(^|;)(?=[\\h\"]*+[-+=@－＋＝＠])", "$1'");
        return text.matches("[^,;\"\\h]*+") ? text : '"' + text.replace("\"", "\"\"") + '"';
    }

    private void printTable(List<List<JsonPrimitive>> rows) {
        if (rows.isEmpty()) {
            terminal.line("No games are stored yet.");
            return;
        }
        String columns = "%-17s  %-5s  %-16s  %-5s  %9s  %7s  %-8s  %-8s  %s";
        terminal.line(columns, FIELDS.toArray());
        for (List<JsonPrimitive> row : rows) {
            terminal.line(
                    columns,
                    row.stream()
                            .map(field ->
                                    field.isBoolean() ? (field.getAsBoolean() ? "yes" : "no") : field.getAsString())
                            .toArray());
        }
    }
}
