package dev.tilework.format.typed;

import dev.tilework.grid.Cell;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes sure that what is passed over around a grid is neither a row with a slip in it nor a second board. */
record Surroundings(Layout layout, Grid grid) {
    /** A word that the number after it belongs to. */
    private static final Pattern CAPTION = Pattern.compile(
            "(?i).*(?:\\p{L}[:=]|\\p{IsHan}|(?:score|best|moves?|game|turn|step|tile|max|goal|level)\\W*+)");

    void check() throws Refusal {
        checkOtherLines();
        checkGaps();
        checkShape();
        checkSides();
        checkSentences();
    }

    private void checkOtherLines() throws Refusal {
        Set<Integer> rows = layout.rows().stream().map(Line::number).collect(Collectors.toSet());
        List<Line> others = layout.lines().stream()
                .filter(line -> !rows.contains(line.number()))
                .toList();
        Predicate<Line> rowLike = line -> !line.isHeading() && cellsIn(line.text()) > 0 && runIn(line.text()) > 2;
        boolean several = others.stream().filter(rowLike).skip(1).findAny().isPresent();
        List<Line> strays = others.stream()
                .filter(line -> isStray(line) || (several && rowLike.test(line)))
                .toList();
        if (strays.isEmpty()) {
            return;
        }
        Line stray = strays.get(0);
        if (strays.stream().filter(line -> !isNear(line)).count() > 1 && grid.height() > 1) {
            throw new Refusal(Code.TWO_BOARDS, (stray.number() > first().number() ? stray : first()).quoted());
        }
        throw new Refusal(isNear(stray) ? slipIn(stray) : Problem.of(Code.UNCLEAR_LINE, stray.quoted()));
    }

    private boolean isStray(Line line) {
        if (line.isHeading()) {
            return isNear(line)
                    && line.cells().size() == grid.width()
                    && grid.height() + 1 == grid.width()
                    && rowLength() == grid.width()
                    && first().before().isBlank();
        }
        if (line.declared()) {
            return true;
        }
        if (line.text().matches("\\W*+2048\\W*+") && line.number() < first().number()) {
            return false;
        }
        long cells = cellsIn(line.text());
        return (cells > 0 && runIn(line.text()) > (Cells.hasWords(line.text()) ? 3 : 2))
                || (isNear(line) && mayBeRow(line, cells));
    }

    /** Returns the most cells in a row, with a tile or a zero among them, that any separator finds in a text. */
    private static int runIn(String text) {
        return Arrays.stream(Separator.values())
                .map(separator -> separator.read(text).cells())
                .filter(cells -> cells.stream().anyMatch(Cells::isSound))
                .mapToInt(List::size)
                .max()
                .orElse(0);
    }

    /** A square is taken to be whole unless a line is much like its rows. Any other shape may be lacking a row. */
    private boolean mayBeRow(Line line, long cells) {
        boolean whole = grid.height() == 1 ? grid.width() > 4 : grid.isSquare() && !isInside(line);
        return isMuchLikeARow(line, cells) || (!whole && isSomewhatLikeARow(line, cells));
    }

    private boolean isMuchLikeARow(Line line, long cells) {
        List<String> fields = fields(line);
        List<String> others =
                fields.stream().filter(field -> !Cells.isCell(field)).toList();
        boolean written = cells > 0
                || (!others.isEmpty()
                        && fields.stream().filter(Cells::isWritten).count() >= Math.max(2, rowLength() - 1));
        boolean slip = others.size() <= 2 || others.stream().anyMatch(Cells::isMistyped);
        return written && slip && fields.size() - others.size() >= rowLength() - 1;
    }

    private boolean isSomewhatLikeARow(Line line, long cells) {
        List<String> fields = fields(line);
        List<String> others =
                fields.stream().filter(field -> !Cells.isCell(field)).toList();
        boolean unknownWordForEmpty = others.size() > 1
                && Set.copyOf(others).size() == 1
                && others.get(0).matches("[^-=+~#]++");
        return cells > 1
                || (cells == 1 && !Cells.hasWords(line.text()))
                || (fields.size() == rowLength() && (cells == 1 || unknownWordForEmpty));
    }

    /** Returns how many cells the rows are written with, labels and bullets included. */
    private int rowLength() {
        return layout.rows().get(0).cells().size();
    }

    /** Counts the tiles and empty cells in a text, mistyped ones too, but not a score. */
    private static long cellsIn(String text) {
        List<String> words = Cells.words(text);
        return IntStream.range(0, words.size())
                .filter(at -> Cells.isSound(words.get(at)) || Cells.isMistyped(words.get(at)))
                .filter(at -> at == 0 || !CAPTION.matcher(words.get(at - 1)).matches())
                .count();
    }

    private Problem slipIn(Line line) {
        int row = (int) grid.rows().stream()
                .filter(above -> above.number() < line.number())
                .count();
        List<String> fields = fields(line);
        OptionalInt odd = IntStream.range(0, fields.size())
                .filter(at -> !Cells.isCell(fields.get(at)))
                .findFirst();
        if (fields.size() == grid.width() && odd.isPresent()) {
            return Problem.of(
                    Code.NOT_A_NUMBER,
                    Problem.quote(fields.get(odd.getAsInt())),
                    Problem.place(new Cell(row, odd.getAsInt())));
        }
        if (line.isHeading()) {
            return Problem.of(Code.LIKE_EXPONENTS, Problem.of(Code.UNCLEAR_LINE, line.quoted()));
        }
        int count = line.cells().isEmpty() ? fields.size() : line.cells().size();
        int expected = rowLength();
        return count == expected || (odd.isPresent() && line.cells().isEmpty())
                ? Problem.of(Code.UNCLEAR_LINE, line.quoted())
                : Problem.of(Code.UNEVEN_ROWS, row + 1, Problem.of(Code.CELLS, count), expected, line.quoted());
    }

    /** The rows of one board are evenly spaced, but for the rule under a Markdown header and for slips in a square. */
    private void checkGaps() throws Refusal {
        int least =
                IntStream.range(0, grid.height() - 1).map(grid::gapAfter).min().orElse(0);
        List<List<Line>> blocks = grid.blocks(least);
        int widest = IntStream.range(0, grid.height() - 1)
                .boxed()
                .max(Comparator.comparingInt(grid::gapAfter))
                .orElse(0);
        if (blocks.size() > 1 && widest > 0 && widest < grid.height() - 2) {
            throw new Refusal(Code.TWO_BOARDS, grid.rows().get(widest + 1).quoted());
        }

        boolean headed = blocks.size() == 2
                && blocks.get(0).size() == 1
                && first().text().contains("|");
        if (blocks.size() > 1 && !headed && !grid.isSquare()) {
            throw new Refusal(
                    Code.UNCLEAR_LINE,
                    blocks.get(blocks.get(0).size() == 1 ? 0 : 1).get(0).quoted());
        }
    }

    /** Spots two squares with a blank row between them, and flat lists on lines of their own. */
    private void checkShape() throws Refusal {
        if (grid.width() > 2
                && grid.height() == 2 * grid.width() + 1
                && grid.rows().get(grid.width()).isBare()) {
            throw new Refusal(Code.TWO_BOARDS, grid.rows().get(grid.width() + 1).quoted());
        }
        if (grid.height() > 1
                && grid.width() > 9
                && TypedBoard.square(grid.width()).isPresent()) {
            throw new Refusal(Code.TWO_BOARDS, grid.rows().get(1).quoted());
        }
    }

    private void checkSides() throws Refusal {
        for (Function<Line, String> side : List.<Function<Line, String>>of(Line::before, Line::after)) {
            List<String> texts = grid.rows().stream()
                    .map(side)
                    .map(text -> text.replaceAll("[|\\[\\]]", " ").strip())
                    .toList();
            if (texts.stream()
                    .anyMatch(text ->
                            cellsIn(text) > 0 && runIn(text) >= Math.max(grid.width(), grid.isSquare() ? 3 : 2))) {
                throw new Refusal(Code.TWO_BOARDS, first().quoted());
            }
            boolean oneWord = Set.copyOf(texts).size() == 1
                    && texts.get(0).matches("\\p{L}++|\\?")
                    && grid.width() + 1 == grid.height()
                    && !first().isMarkedAsRow();
            boolean tiles = grid.height() > 1 && texts.stream().allMatch(Cells::isSound) && !grid.isSquare();
            boolean listGoesOn = grid.height() == 1 && cellsIn(texts.get(0)) > 0;
            if (oneWord || tiles || listGoesOn) {
                throw new Refusal(Code.UNCLEAR_LINE, first().quoted());
            }
        }
    }

    /** Words before a row are a label if every row has them, or lead into the first. Else they may quote a row. */
    private void checkSentences() throws Refusal {
        List<Line> led =
                grid.rows().stream().filter(row -> Cells.hasWords(row.before())).toList();
        Line last = grid.rows().get(grid.height() - 1);
        boolean oneTooMany =
                grid.height() == grid.width() + 1 && grid.rows().stream().noneMatch(Line::isMarkedAsRow);
        if (!led.isEmpty() && led.size() < grid.height() && (oneTooMany || !led.equals(List.of(first())))) {
            throw new Refusal(Code.UNCLEAR_LINE, led.get(led.size() - 1).quoted());
        }
        for (Line edge : List.of(first(), last)) {
            boolean runsOn = edge.after().matches("\\p{L}[^:]*+");
            boolean inProse = grid.height() == 1
                    && grid.width() == 4
                    && (runsOn || edge.before().matches(".*\\p{L}"));
            if (inProse || (oneTooMany && runsOn)) {
                throw new Refusal(Code.UNCLEAR_LINE, edge.quoted());
            }
        }
    }

    private List<String> fields(Line line) {
        return layout.separator().pieces(line.text()).stream()
                .filter(piece -> !piece.matches(".*\\|.*|[\\[\\]\\s]++"))
                .toList();
    }

    private Line first() {
        return grid.rows().get(0);
    }

    private boolean isInside(Line line) {
        return line.number() > first().number()
                && line.number() < grid.rows().get(grid.height() - 1).number();
    }

    /** Returns whether a line stands among the rows, or where one more would. */
    private boolean isNear(Line line) {
        int reach = 1
                + IntStream.range(0, grid.height() - 1)
                        .map(grid::gapAfter)
                        .max()
                        .orElse(0)
                + (first().text().contains("|") ? 1 : 0);
        return line.number() >= first().number() - reach
                && line.number() <= grid.rows().get(grid.height() - 1).number() + reach;
    }
}
