package dev.tilework.format.picture;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The board in a picture.
 *
 * @param doubts the cells that may be wrong, in reading order
 * @param place where the board lies in the picture
 */
public record Reading(Board board, List<Cell> doubts, Box place) {
    public Reading {
        doubts = List.copyOf(doubts);
    }

    /** Whether the other board differs from this one in doubts alone. */
    boolean allows(Board other) {
        Size size = board.size();
        return size.equals(other.size())
                && IntStream.range(0, size.cells())
                        .mapToObj(size::cellAt)
                        .allMatch(cell -> doubts.contains(cell) || board.valueAt(cell) == other.valueAt(cell));
    }
}
