package dev.tilework.format.typed;

import dev.tilework.format.input.Limits;
import dev.tilework.grid.Size;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A board as people and programs write one. The grid is found by the one separator that explains most of the text, its
 * margins are taken off, and what is left around it must not look like more of it. Doubt is refused, never guessed at.
 */
public final class TypedBoard {

    /** Far more than a board and all that is ever pasted with it. */
    private static final int MOST_CHARACTERS = 40_000;

    /** The most rows or columns of which enough could be margins to leave a board. */
    private static final int MOST_IN_LINE = 200;

    private TypedBoard() {}

    /** Reads the one board in a text, be it typed out or a position code. */
    public static Board read(String padded) throws Refusal {
        // Padding is cut short first, which bounds what any later pattern can scan.
        String text = padded.replaceAll("( {40}|\\n{4}|\\t{70})(?:(?<= ) ++|(?<=\\n)\\n++|(?<=\\t)\\t++)", "$1");
        if (text.length() > MOST_CHARACTERS) {
            throw new Refusal(Code.TOO_LONG_FOR_A_BOARD);
        }
        Optional<Board> coded = PositionCode.find(text);
        if (coded.isEmpty()) {
            return typed(text);
        }
        Board typed;
        try {
            typed = typed(text);
        } catch (Refusal noneBesideTheCode) {
            return coded.get();
        }
        if (!typed.equals(coded.get())) {
            throw new Refusal(Code.TWO_BOARDS, Problem.quote(typed.toString()));
        }
        return typed;
    }

    static Optional<Size> square(int cells) {
        int side = (int) Math.sqrt(cells);
        boolean fits = side * side == cells && side >= Board.MIN_SIDE && side <= Board.MAX_SIDE;
        return fits ? Optional.of(new Size(side, side)) : Optional.empty();
    }

    private static Board typed(String text) throws Refusal {
        List<String> lines = RowBreaks.lines(Spelling.unified(text.replaceAll("[\\x01-\\x03]", " ")));
        Layout layout = Layout.best(lines);
        if (layout.rows().isEmpty()) {
            return folded(downOneColumn(lines).orElseThrow(() -> noBoard(text, layout)));
        }
        if (layout.rows().size() > MOST_IN_LINE) {
            throw new Refusal(Code.TOO_MANY_ROWS, layout.rows().size());
        }
        Grid found = even(layout);
        if (found.height() == 1) {
            new Surroundings(layout, found).check();
            return folded(found.rows().get(0).cells());
        }
        if (found.width() > MOST_IN_LINE) {
            throw new Refusal(Code.TOO_MANY_COLUMNS, found.width());
        }
        Grid grid = Margins.trim(found, layout);
        new Surroundings(layout, grid).check();
        checkRagged(layout, grid);
        if (!layout.separator().showsBlanks()) {
            Spacing.check(grid);
        }
        return grid.height() == 1 && grid.width() > 4
                ? folded(grid.cells().toList())
                : board(Limits.size(grid.height(), grid.width()), grid.cells().toList());
    }

    /** Cuts the rows to the length of the shortest, which takes off nothing but punctuation. */
    private static Grid even(Layout layout) throws Refusal {
        Line shortest = Collections.min(
                layout.rows(), Comparator.comparingInt(row -> row.cells().size()));
        int width = shortest.cells().size();
        if (layout.rows().stream().anyMatch(row -> !row.isBare() && row.certainLength() > width)) {
            throw uneven(layout, shortest);
        }
        return new Grid(layout.rows().stream()
                .map(row -> row.with(row.cells().subList(0, width)))
                .toList());
    }

    /** Where empty cells are left blank, what was cut off may have been a column. */
    private static void checkRagged(Layout layout, Grid grid) throws Refusal {
        Line shortest = Collections.min(
                layout.rows(), Comparator.comparingInt(row -> row.cells().size()));
        Set<String> cut = layout.rows().stream()
                .flatMap(row -> row.cells().stream().skip(shortest.cells().size()))
                .collect(Collectors.toSet());
        boolean mayBeCells =
                grid.cells().anyMatch(cut::contains) || grid.cells().noneMatch(Cells::isEmpty);
        if (!cut.isEmpty() && mayBeCells && !grid.isSquare()) {
            throw uneven(layout, shortest);
        }
    }

    private static Refusal uneven(Layout layout, Line shortest) {
        int longest =
                layout.rows().stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        return new Refusal(
                Code.UNEVEN_ROWS,
                layout.rows().indexOf(shortest) + 1,
                Problem.of(Code.CELLS, shortest.cells().size()),
                longest,
                shortest.quoted());
    }

    private static Optional<List<String>> downOneColumn(List<String> lines) {
        List<String> cells = lines.stream()
                .filter(line -> !Cells.hasWords(line))
                .flatMap(line -> Cells.words(line).stream())
                .filter(word -> !word.matches("[\\[\\]]"))
                .toList();
        return cells.size() > 1
                        && cells.stream().allMatch(Cells::isCell)
                        && cells.stream().anyMatch(Cells::isSound)
                ? Optional.of(cells)
                : Optional.empty();
    }

    private static Refusal noBoard(String text, Layout layout) {
        List<Line> counting = layout.lines().stream().filter(Line::isHeading).toList();
        Problem none = Problem.of(Code.NO_BOARD, Problem.quote(text.strip()));
        boolean blank = text.chars().noneMatch(Character::isLetterOrDigit)
                && layout.lines().stream()
                                .filter(line -> !line.cells().isEmpty())
                                .count()
                        > 1;
        return blank
                ? new Refusal(Code.EMPTY_BOARD)
                : counting.isEmpty() ? new Refusal(none) : new Refusal(Code.LIKE_EXPONENTS, none);
    }

    /** Folds a flat list into a square. It may end with a separator. */
    private static Board folded(List<String> list) throws Refusal {
        boolean trailing =
                square(list.size()).isEmpty() && list.get(list.size() - 1).isEmpty();
        List<String> cells = trailing ? list.subList(0, list.size() - 1) : list;
        return board(
                square(cells.size())
                        .orElseThrow(() -> new Refusal(Code.LIST_NOT_SQUARE, Problem.of(Code.CELLS, cells.size()))),
                cells);
    }

    private static Board board(Size size, List<String> cells) throws Refusal {
        // Players who write 0 for an empty cell write x for a tile whose value does not matter.
        boolean zeros = cells.contains("0");
        List<String> values = cells.stream()
                .map(cell -> zeros && cell.equalsIgnoreCase("x") ? cell : Cells.value(cell))
                .toList();
        Board board = Board.empty(size);
        try {
            for (int index = 0; index < size.cells(); index++) {
                board = Limits.place(board, size.cellAt(index), values.get(index));
            }
        } catch (Refusal refusal) {
            throw values.stream().allMatch(Cells::mayBeExponent)
                    ? new Refusal(Code.LIKE_EXPONENTS, refusal.problem())
                    : refusal;
        }
        return board;
    }
}
