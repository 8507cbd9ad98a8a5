package dev.tilework.twenty48;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import java.util.ArrayList;
import java.util.List;

/** The one-line form of a board. */
final class BoardText {
    private BoardText() {}

    static Board parse(String text) {
        if (text.isBlank()) {
            throw new IllegalArgumentException("The board is empty: write its rows, as in 2 0/0 4.");
        }
        List<String[]> rows = new ArrayList<>();
        for (String row : text.split("/", -1)) {
            rows.add(row.isBlank() ? new String[0] : row.strip().split("\\s*,\\s*|\\s+", -1));
        }
        int columns = rows.get(0).length;
        if (columns == 0) {
            throw new IllegalArgumentException("There are no cells in row 1.");
        }
        Board board = Board.empty(new Size(rows.size(), columns));
        for (int row = 0; row < rows.size(); row++) {
            String[] cells = rows.get(row);
            if (cells.length != columns) {
                throw new IllegalArgumentException("The rows differ in length: row " + (row + 1) + " has "
                        + cells.length + " cells, and row 1 has " + columns + ".");
            }
            for (int column = 0; column < columns; column++) {
                board = place(board, new Cell(row, column), cells[column]);
            }
        }
        return board;
    }

    private static Board place(Board board, Cell cell, String text) {
        boolean isNumber =
                !text.isEmpty() && text.length() <= 18 && text.chars().allMatch(c -> c >= '0' && c <= '9');
        long value = isNumber ? Long.parseLong(text) : -1;
        if (value != 0 && !Board.isTile(value)) {
            throw new IllegalArgumentException("'" + text + "' in row " + (cell.row() + 1) + ", column "
                    + (cell.column() + 1) + " is not a tile: tiles are powers of two from 2 to 2^50.");
        }
        return value == 0 ? board : board.with(new Tile(cell, value));
    }

    static String format(Board board) {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < board.size().cells(); index++) {
            Cell cell = board.size().cellAt(index);
            if (index > 0) {
                text.append(cell.column() == 0 ? '/' : ' ');
            }
            text.append(board.valueAt(cell));
        }
        return text.toString();
    }
}
