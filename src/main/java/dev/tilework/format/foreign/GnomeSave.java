package dev.tilework.format.foreign;

import dev.tilework.format.input.CleanText;
import dev.tilework.format.input.Limits;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import java.util.List;

/** GNOME 2048's saved game: the size, the rows, then the score. */
public final class GnomeSave {
    private GnomeSave() {}

    /** Two numbers on the first line and one on the last, which no plain board has. */
    public static boolean recognises(String text) {
        List<String> lines = CleanText.filledLines(text);
        if (lines.size() < 3
                || !lines.get(0).matches("[1-9]\\d?\\h+[1-9]\\d?")
                || !lines.get(lines.size() - 1).matches("\\d+")) {
            return false;
        }
        // A two-column board with a short last row looks alike, and is better refused as that.
        return !lines.get(1).matches("\\S+\\h+\\S+") || lines.get(0).matches((lines.size() - 2) + "\\h+2");
    }

    public static Position read(String text) throws Refusal {
        List<String> lines = CleanText.filledLines(text);
        String[] sides = lines.get(0).split("\\h+", -1);
        Size size = Limits.size(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
        if (lines.size() - 2 != size.rows()) {
            throw new Refusal(Code.GNOME_ROW_COUNT, size.rows(), lines.size() - 2);
        }
        Board board = Board.empty(size);
        for (int row = 0; row < size.rows(); row++) {
            String[] cells = lines.get(row + 1).split("\\h+", -1);
            if (cells.length != size.columns()) {
                throw new Refusal(Code.GNOME_ROW_LENGTH, row + 1, Problem.of(Code.CELLS, cells.length), size.columns());
            }
            for (int column = 0; column < cells.length; column++) {
                board = Limits.place(board, new Cell(row, column), cells[column]);
            }
        }
        return new Position(board, Limits.score(lines.get(lines.size() - 1)));
    }
}
