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
    private static final int EXCERPT_WIDTH = 480;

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

    /** The board with a little of what surrounds it, cut from the picture that it was read from, to be shown. */
    public Bitmap excerpt(Bitmap picture) {
        double width = Math.min(picture.width(), 1.14 * place.width());
        double height = Math.min(picture.height(), Math.max(1.14 * place.height(), 1.6 * width));
        double left = Math.max(0, Math.min(picture.width() - width, place.centreX() - width / 2));
        double top = Math.max(0, Math.min(picture.height() - height, place.centreY() - height / 2));
        double scale = Math.min(1, EXCERPT_WIDTH / width);
        return picture.resampled(new Box(left, top, width, height), (int) (scale * width), (int) (scale * height));
    }
}
