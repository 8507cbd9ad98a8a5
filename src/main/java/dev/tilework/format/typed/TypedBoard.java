package dev.tilework.format.typed;

import dev.tilework.format.input.Limits;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A board as people write one. */
public final class TypedBoard {
    private static final int LIKELY_EXPONENT = 20;

    private TypedBoard() {}

    public static Board read(String text) throws Refusal {
        List<List<String>> rows = squared(TypedRows.of(text));
        int columns = usualLength(rows);
        Board board = Board.empty(Limits.size(rows.size(), columns));
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).size() != columns) {
                throw new Refusal(
                        Code.UNEVEN_ROWS,
                        row + 1,
                        count(rows.get(row).size()),
                        columns,
                        Problem.quote(String.join(" ", rows.get(row))));
            }
        }
        try {
            for (int index = 0; index < board.size().cells(); index++) {
                Cell cell = board.size().cellAt(index);
                board = Limits.place(board, cell, value(rows.get(cell.row()).get(cell.column())));
            }
        } catch (Refusal refusal) {
            throw lookLikeExponents(rows) ? new Refusal(Code.LIKE_EXPONENTS, refusal.problem()) : refusal;
        }
        return board;
    }

    public static Optional<Size> square(int cells) {
        int side = (int) Math.sqrt(cells);
        boolean fits = side * side == cells && side >= Board.MIN_SIDE && side <= Board.MAX_SIDE;
        return fits ? Optional.of(new Size(side, side)) : Optional.empty();
    }

    /** Folds a flat list, written along one line or down one column, into a square. */
    private static List<List<String>> squared(List<List<String>> rows) throws Refusal {
        if (rows.size() > 1 && rows.stream().anyMatch(row -> row.size() > 1)) {
            return rows;
        }
        List<String> cells = rows.stream().flatMap(List::stream).toList();
        int side = square(cells.size())
                .orElseThrow(() -> new Refusal(Code.LIST_NOT_SQUARE, count(cells.size())))
                .rows();
        return IntStream.range(0, side)
                .mapToObj(row -> cells.subList(row * side, (row + 1) * side))
                .toList();
    }

    /** Returns the length that most rows have, so that the odd one out is the one blamed. */
    public static int usualLength(List<List<String>> rows) {
        Map<Integer, Integer> counts = new LinkedHashMap<>();
        rows.forEach(row -> counts.merge(row.size(), 1, Integer::sum));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static String value(String cell) {
        if (TypedRows.isEmptyCell(cell)) {
            return "0";
        }
        // Spreadsheets and numerical libraries write whole numbers as 8.0 or 1.28e+02.
        if (!cell.matches("\\d{1,12}+(\\.\\d{0,20}+)?([eE]\\+?\\d{1,2})?")) {
            return cell;
        }
        BigDecimal number = new BigDecimal(cell).stripTrailingZeros();
        return number.scale() <= 0 ? number.toPlainString() : cell;
    }

    private static boolean lookLikeExponents(List<List<String>> rows) {
        return rows.stream()
                .flatMap(List::stream)
                .map(TypedBoard::value)
                .allMatch(cell -> cell.matches("\\d\\d?") && Integer.parseInt(cell) <= LIKELY_EXPONENT);
    }

    private static Problem count(int cells) {
        return Problem.of(Code.CELLS, cells);
    }
}
