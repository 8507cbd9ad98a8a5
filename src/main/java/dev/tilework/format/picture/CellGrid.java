package dev.tilework.format.picture;

import dev.tilework.grid.Size;
import java.util.List;
import java.util.OptionalInt;

/**
 * The cells of something that may be a board.
 *
 * @param boxes where each lies in the picture, in reading order
 * @param outlined whether each shows as a cell; one that does not is either bare panel or covered
 * @param panel the colour between the cells, if there is room between them
 */
record CellGrid(Size size, List<Box> boxes, List<Boolean> outlined, OptionalInt panel) {
    Box bounds() {
        return boxes.get(0).union(boxes.get(boxes.size() - 1));
    }
}
