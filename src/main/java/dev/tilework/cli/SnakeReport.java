package dev.tilework.cli;

import com.google.gson.JsonObject;
import dev.tilework.grid.Cell;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A game of Snake as the commands print it. */
record SnakeReport(SnakeGame game) {
    /** The two open fields go unnamed, since their size tells them apart. */
    static String rules(SnakeOptions options) {
        boolean open = options.field() == SnakeOptions.Field.FULL || options.field() == SnakeOptions.Field.SMALL;
        return open ? Cli.word(options.speed()) + "-" + Cli.word(options.edges()) : options.toString();
    }

    void print(Terminal terminal) {
        rows().forEach(row -> terminal.line("%s", String.join(" ", row.split("", row.length()))));
        terminal.line(
                "%nsnake %s %s: score %d after %d %s%s",
                rules(game.options()),
                game.size(),
                game.score(),
                game.steps(),
                game.steps() == 1 ? "move" : "moves",
                switch (game.status()) {
                    case ALIVE -> "";
                    case CRASHED -> ", game over";
                    case WON -> ", won";
                });
    }

    JsonObject json() {
        JsonObject shown = new JsonObject();
        shown.addProperty("game", "snake");
        shown.addProperty("rules", rules(game.options()));
        shown.addProperty("size", game.size().toString());
        shown.addProperty("board", String.join("/", rows()));
        shown.addProperty("score", game.score());
        shown.addProperty("moves", game.steps());
        shown.addProperty("over", game.over());
        shown.addProperty("won", game.status() == SnakeGame.Status.WON);
        shown.addProperty("length", game.length());
        return shown;
    }

    private List<String> rows() {
        return IntStream.range(0, game.size().rows())
                .mapToObj(row -> IntStream.range(0, game.size().columns())
                        .mapToObj(column -> sign(new Cell(row, column)))
                        .collect(Collectors.joining()))
                .toList();
    }

    private String sign(Cell cell) {
        if (cell.equals(game.head())) {
            return switch (game.heading()) {
                case UP -> "^";
                case DOWN -> "v";
                case LEFT -> "<";
                case RIGHT -> ">";
            };
        }
        if (game.body().contains(cell)) {
            return "o";
        }
        return cell.equals(game.food()) ? "*" : game.plan().isOpen(cell) ? "." : "#";
    }
}
