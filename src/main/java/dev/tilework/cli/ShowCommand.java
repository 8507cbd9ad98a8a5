package dev.tilework.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.tilework.history.GameRecord;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.StoredGame;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine;

@CommandLine.Command(name = "show", description = "Print a game's board, score and moves, after checking every move.")
final class ShowCommand extends GameCommand {
    private Optional<List<String>> doubts = Optional.empty();

    ShowCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws Refusal {
        StoredGame game = eitherGame();
        if (!(game instanceof SnakeRecord snake)) {
            show((GameRecord) game);
        } else if (json) {
            terminal.json(new SnakeReport(snake.game()).json());
        } else {
            new SnakeReport(snake.game()).print(terminal);
        }
    }

    @Override
    void noteDoubts(List<String> cells) {
        doubts = Optional.of(cells);
        if (!json) {
            super.noteDoubts(cells);
        }
    }

    private void show(GameRecord record) {
        if (json) {
            terminal.json(describe(record));
            return;
        }
        Game game = record.game();
        Board board = game.board();
        String cell = "%" + String.valueOf(board.topTile()).length() + "s";
        for (String row : board.toString().split("/", -1)) {
            terminal.line(
                    "%s",
                    Arrays.stream(row.split(" ", -1))
                            .map(value -> String.format(cell, value.equals("0") ? "." : value))
                            .collect(Collectors.joining("  ")));
        }
        terminal.line(
                "%n%s %s: score %d after %d %s%s%s",
                game.rules(),
                board.size(),
                game.score(),
                game.moves(),
                game.moves() == 1 ? "move" : "moves",
                game.won() ? ", won" : "",
                game.over() ? ", game over" : "");
    }

    private JsonObject describe(GameRecord record) {
        Game game = record.game();
        JsonObject shown = new JsonObject();
        shown.addProperty("game", "2048");
        shown.addProperty("rules", game.rules().toString());
        shown.addProperty("size", game.board().size().toString());
        shown.addProperty("board", game.board().toString());
        shown.addProperty("score", game.score());
        shown.addProperty("moves", game.moves());
        shown.addProperty("over", game.over());
        shown.addProperty("won", game.won());
        shown.addProperty("topTile", game.board().topTile());
        shown.addProperty("assisted", record.assisted());
        doubts.ifPresent(cells -> {
            JsonArray names = new JsonArray();
            cells.forEach(names::add);
            shown.add("doubts", names);
        });
        return shown;
    }
}
