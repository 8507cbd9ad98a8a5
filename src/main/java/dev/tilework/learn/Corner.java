package dev.tilework.learn;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;

/** Where a player keeps the largest tile. Lessons and endgames are drawn for the bottom left, and mirrored from there. */
public enum Corner {
    TOP_LEFT(true, false),
    TOP_RIGHT(true, true),
    BOTTOM_LEFT(false, false),
    BOTTOM_RIGHT(false, true);

    private final boolean top;
    private final boolean right;

    Corner(boolean top, boolean right) {
        this.top = top;
        this.right = right;
    }

    Setup mirror(Setup drawn) {
        Setup across = right ? drawn.mirrored() : drawn;
        return top ? across.upsideDown() : across;
    }

    Direction mirror(Direction drawn) {
        return (drawn.rowStep() != 0 ? top : right) ? drawn.opposite() : drawn;
    }

    Cell mirror(Cell drawn, Size size) {
        return new Cell(
                top ? size.rows() - 1 - drawn.row() : drawn.row(),
                right ? size.columns() - 1 - drawn.column() : drawn.column());
    }

    Cell cell(Size size) {
        return mirror(new Cell(size.rows() - 1, 0), size);
    }
}
