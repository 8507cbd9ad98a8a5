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
        listing.problems().forEach(problem -> terminal.err().println("Left out " + problem));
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
        String rules;
        Size size;
        if (game.kind() instanceof Kind.Tiles tiles) {
            rules = tiles.rules().toString();
            size = tiles.size();
        } else {
            SnakeOptions options = ((Kind.Snake) game.kind()).options();
            rules = Cli.word(options.speed()) + "-" + Cli.word(options.edges());
            size = options.field().size();
        }
        return List.of(
                new JsonPrimitive(game.id()),
                new JsonPrimitive(game.isSnake() ? "snake" : "2048"),
                new JsonPrimitive(rules),
                new JsonPrimitive(size.toString()),
                new JsonPrimitive(game.score()),
                new JsonPrimitive(game.moves()),
                new JsonPrimitive(game.finished()),
                new JsonPrimitive(game.assisted()),
                new JsonPrimitive(game.started().truncatedTo(ChronoUnit.SECONDS).toString()),
                new JsonPrimitive(game.top()),
                new JsonPrimitive(game.imported()));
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

    /** No field can hold a comma or a quote; an id that a spreadsheet would take for a formula is marked as text. */
    private void printCsv(List<List<JsonPrimitive>> rows) {
        StringBuilder text = new StringBuilder(String.join(",", FIELDS)).append('\n');
        for (List<JsonPrimitive> row : rows) {
            String line = row.stream().map(JsonPrimitive::getAsString).collect(Collectors.joining(","));
            text.append(line.startsWith("-") ? "'" : "").append(line).append('\n');
        }
        terminal.out().writeBytes(text.toString().getBytes(UTF_8));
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
