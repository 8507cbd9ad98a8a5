package dev.tilework.format.typed;

import dev.tilework.grid.Cell;
import dev.tilework.twenty48.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a board in a random mixture of the ways in which people and programs do. */
final class Dresser {
    private static final List<String> ABOVE = List.of(
            "My board, what now?",
            "2048",
            "Game 2 (4x4)",
            "Score: 1024  Best: 2048",
            "# 2048",
            "2026-12-25 10:04",
            "Move 128",
            "我的棋盘：",
            "[12:04] sam: stuck again :(",
            "2048.c    1044 pts",
            "Score 512 / best 20144",
            "-----",
            ">>> board");
    private static final List<String> BELOW = List.of(
            "Any ideas?",
            "2212",
            "Score: 256",
            "Your move (w/a/s/d):",
            "-- sent from my phone",
            "left or up? I have 2 moves",
            "=====");
    private static final List<String> REMARKS =
            List.of("  <- stuck", " # my corner", "   Score: 644", " // 2 to go", "  (top row)", " ← here");
    private static final List<String> EMPTY =
            List.of("0", "0", "0", ".", "-", "_", "x", "null", "None", "·", "", "", "");

    private final Board board;
    private final Random random;
    private final String empty;
    private final int numberStyle;
    private boolean ambiguous;

    Dresser(Board board, Random random) {
        this.board = board;
        this.random = random;
        empty = pick(EMPTY);
        numberStyle = random.nextInt(12);
    }

    /** Returns whether the text last written may fairly be refused. */
    boolean mayBeRefused() {
        return ambiguous;
    }

    String text() {
        // Nothing but a square tells a blank or a dash at the edge from a margin.
        ambiguous = Cells.isFaint(empty) && board.size().rows() != board.size().columns();
        List<String> lines = new ArrayList<>(
                switch (random.nextInt(empty.isEmpty() ? 2 : 6)) {
                    case 0 -> sheet();
                    case 1 -> table();
                    case 2 -> code();
                    case 3 -> oneLine();
                    default -> typed();
                });
        if (sometimes()) {
            lines.add(0, "```");
            lines.add("```");
        }
        if (sometimes()) {
            lines.addAll(0, sometimes() ? List.of(pick(ABOVE), "") : List.of(pick(ABOVE)));
        }
        if (sometimes()) {
            lines.addAll(sometimes() ? List.of("", pick(BELOW)) : List.of(pick(BELOW)));
        }
        return String.join(pick(List.of("\n", "\r\n")), lines) + pick(List.of("", "\n"));
    }

    private List<String> typed() {
        boolean dashes = empty.equals("0") && sometimes();
        List<String> rows =
                rows(pick(dashes ? List.of(" - ") : List.of(" ", "  ", ", ", "\t", " | ", "; ")), sometimes() ? 14 : 0);
        String lead = pick(
                List.of("", "", "", "> ", "Row %d: ", "%d. ", "%d) ", "* ", "    ", empty.equals("0") ? "- " : ""));
        List<String> lines = new ArrayList<>();
        int remarked = sometimes() ? random.nextInt(rows.size()) : -1;
        boolean doubleSpaced = sometimes();
        for (int row = 0; row < rows.size(); row++) {
            lines.add(lead.formatted(row + 1) + rows.get(row) + (row == remarked ? pick(REMARKS) : ""));
            lines.addAll(doubleSpaced ? List.of("") : List.of());
        }
        return lines;
    }

    private List<String> oneLine() {
        boolean flat = board.size().rows() == board.size().columns() && sometimes();
        String between = pick(List.of(" ", ", "));
        String line = String.join(flat ? between : pick(List.of("/", " / ", " | ", "; ")), rows(between, 0));
        return List.of(
                pick(List.of("%s", "Board: %s", "\"%s\"", "`%s`", "[%s]")).formatted(line));
    }

    private List<String> code() {
        String pair = pick(List.of("[]", "[]", "{}", "()"));
        String row =
                pick(List.of("", "", "listOf", "vec!")) + pair.charAt(0) + pick(List.of("%s", " %s ")) + pair.charAt(1);
        String rows = rows(pick(List.of(", ", " ")), sometimes() ? 6 : 0).stream()
                .map(row::formatted)
                .collect(Collectors.joining(pick(List.of(", ", ",\n  ", "\n "))));
        String outer = pair.charAt(0) + pick(List.of("%s", "\n  %s\n", "\n  %s,\n")) + pair.charAt(1);
        return pick(List.of("%s", "board = %s;", "array(%s, dtype=int32)", "int b[8][8] = %s;"))
                .formatted(outer.formatted(rows))
                .lines()
                .toList();
    }

    private List<String> sheet() {
        String between = pick(List.of(",", ";", "\t"));
        String spacer = between.repeat(board.size().columns() - 1);
        List<String> lines = new ArrayList<>(rows(between, 0));
        // A blank margin around blank cells makes another square, or a second reading.
        boolean margins = !empty.isEmpty();
        if (margins && sometimes()) {
            lines.addAll(
                    0,
                    List.of(pick(List.of("My game", "2048", "20144")) + spacer, spacer)
                            .subList(0, 1 + random.nextInt(2)));
            ambiguous |= board.size().rows() + 1 == board.size().columns();
        } else if (sometimes()) {
            IntStream.range(0, lines.size()).forEach(row -> lines.set(row, (row + 1) + between + lines.get(row)));
            lines.add(
                    0,
                    between
                            + String.join(
                                    between,
                                    "ABCDEFGH"
                                            .substring(0, board.size().columns())
                                            .split("")));
        } else if (margins && sometimes()) {
            lines.replaceAll(line -> line + between);
            ambiguous |= board.size().rows() == board.size().columns() + 1;
        }
        return lines;
    }

    private List<String> table() {
        int columns = board.size().columns();
        List<String> rows = rows("|", 14).stream().map(row -> "|" + row + "|").toList();
        List<String> lines = new ArrayList<>(rows);
        if (random.nextBoolean()) {
            String rule = ("|" + pick(List.of("---", ":-:", " --: ", "--------"))).repeat(columns) + "|";
            boolean headed = sometimes();
            lines.addAll(headed ? 0 : 1, headed ? List.of("| ".repeat(columns) + "|", rule) : List.of(rule));
            // An empty header over one row too few is a square with an empty first row.
            return headed && empty.isEmpty() && board.size().rows() + 1 == columns ? rows : lines;
        }
        String rule = ("+" + "-".repeat(14)).repeat(columns) + "+";
        List<String> pad = sometimes() ? List.of(("|" + " ".repeat(14)).repeat(columns) + "|") : List.of();
        List<String> box = new ArrayList<>(List.of(rule));
        rows.forEach(row -> Stream.of(pad, List.of(row), pad, List.of(rule)).forEach(box::addAll));
        return sometimes()
                ? box.stream()
                        .map(line -> line.replace('|', '│').replace('+', '┼').replace("--", "──"))
                        .toList()
                : box;
    }

    private List<String> rows(String between, int width) {
        return IntStream.range(0, board.size().rows())
                .mapToObj(row -> IntStream.range(0, board.size().columns())
                        .mapToObj(column -> cell(board.valueAt(new Cell(row, column))))
                        .map(cell -> " ".repeat(Math.max(0, width - cell.length())) + cell)
                        .collect(Collectors.joining(between)))
                .toList();
    }

    private String cell(long tile) {
        if (tile == 0) {
            return empty;
        }
        String grouped = String.format(Locale.ROOT, "%,d", tile);
        return switch (numberStyle) {
            case 0 -> grouped;
            case 1 -> grouped.replace(',', '.');
            case 2 -> grouped.replace(',', '\u202F');
            case 3 -> tile < 1024 ? grouped : tile / 1024 + "k";
            case 4 -> tile < 1000 ? grouped : tile / 1000 + "K";
            case 5 -> tile == board.topTile() ? "**" + tile + "**" : String.valueOf(tile);
            case 6 -> tile + ".0";
            default -> String.valueOf(tile);
        };
    }

    private boolean sometimes() {
        return random.nextInt(4) == 0;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
