package dev.tilework.format.picture;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import java.util.List;
import java.util.OptionalInt;

/**
 * The cells of something that may be a board.
 *
 * @param slots in reading order
 */
record CellGrid(Size size, List<Slot> slots) {
    /**
     * @param sides how many of them show; a cell with few is either bare panel or covered
     * @param gaps the colour of the gap on each side, in order of their values; none where cells touch
     */
    record Slot(Box box, int sides, List<Integer> gaps) {
        /** A shadow may darken some of the gaps. */
        OptionalInt panel() {
            return gaps.stream().mapToInt(Integer::intValue).skip(2).findFirst();
        }
    }

    Box bounds() {
        return slots.get(0).box.union(slots.get(slots.size() - 1).box);
    }

    /** Where a cell lies, or would lie if the grid went on so far. */
    Box box(Cell cell) {
        Box first = slots.get(0).box;
        Box last = slots.get(slots.size() - 1).box;
        return new Box(
                first.left() + cell.column() * (last.left() - first.left()) / (size.columns() - 1),
                first.top() + cell.row() * (last.top() - first.top()) / (size.rows() - 1),
                first.width(),
                first.height());
    }

    Block block() {
        return new Block(0, 0, size.rows() - 1, size.columns() - 1);
    }
}
