package dev.tilework.snake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * Reads the drawing of a field: {@code .} is open, {@code #} a wall, {@code *} the first food, and {@code ooo>} or
 * {@code <ooo} a snake. A first line such as {@code foods 12} makes it a maze.
 */
final class FieldText {
    private static final String FOODS = "foods ";
    private static final Pattern ROW = Pattern.compile("[.#*o<>]+");

    private final List<String> rows;
    private final Size size;

    private FieldText(List<String> rows) {
        this.rows = rows;
        size = new Size(rows.size(), rows.get(0).length());
        for (String row : rows) {
            if (row.length() != size.columns() || !ROW.matcher(row).matches()) {
                throw new IllegalArgumentException("'" + row + "' is not a row of " + size.columns() + " cells.");
            }
        }
    }

    static FieldPlan load(String name) {
        try (InputStream file = requireNonNull(FieldText.class.getResourceAsStream(name + ".txt"), name)) {
            return parse(new String(file.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static FieldPlan parse(String text) {
        List<String> lines = text.lines().toList();
        if (!text.startsWith(FOODS)) {
            return new FieldText(lines).plan(OptionalInt.empty());
        }
        int foods = Integer.parseInt(lines.get(0).substring(FOODS.length()));
        return new FieldText(lines.subList(1, lines.size())).plan(OptionalInt.of(foods));
    }

    private FieldPlan plan(OptionalInt foods) {
        List<Snake> snakes = new ArrayList<>();
        cellsOf('>').forEach(head -> snakes.add(snake(head, Direction.RIGHT)));
        cellsOf('<').forEach(head -> snakes.add(snake(head, Direction.LEFT)));
        return new FieldPlan(
                size, new HashSet<>(cellsOf('#')), snakes, cellsOf('*').stream().findFirst(), foods);
    }

    private Snake snake(Cell head, Direction heading) {
        List<Cell> body = new ArrayList<>(List.of(head));
        for (Cell cell = head.next(heading.opposite()); shows(cell, 'o'); cell = cell.next(heading.opposite())) {
            body.add(cell);
        }
        return new Snake(body, heading);
    }

    private List<Cell> cellsOf(char sign) {
        List<Cell> cells = new ArrayList<>();
        for (int index = 0; index < size.cells(); index++) {
            if (shows(size.cellAt(index), sign)) {
                cells.add(size.cellAt(index));
            }
        }
        return cells;
    }

    private boolean shows(Cell cell, char sign) {
        return size.contains(cell) && rows.get(cell.row()).charAt(cell.column()) == sign;
    }
}
