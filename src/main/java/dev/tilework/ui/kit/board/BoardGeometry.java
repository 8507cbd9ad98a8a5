package dev.tilework.ui.kit.board;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import java.util.Optional;

/** Where a board's cells lie in the room that it is given. Everything is a whole number of pixels, so edges are crisp. */
record BoardGeometry(Size size, double left, double top, double tile, double gap) {
    private static final double GAP_SHARE = 0.11;

    static BoardGeometry fit(Size size, double width, double height) {
        double exact = Math.min(width / span(size.columns()), height / span(size.rows()));
        double gap = Math.max(2, Math.round(exact * GAP_SHARE));
        double tile =
                Math.max(1, Math.floor(Math.min((width - gap) / size.columns(), (height - gap) / size.rows()) - gap));
        BoardGeometry unplaced = new BoardGeometry(size, 0, 0, tile, gap);
        return new BoardGeometry(
                size,
                Math.floor((width - unplaced.width()) / 2),
                Math.floor((height - unplaced.height()) / 2),
                tile,
                gap);
    }

    BoardGeometry shifted(double across, double down) {
        return new BoardGeometry(size, left + across, top + down, tile, gap);
    }

    private static double span(int cells) {
        return cells + (cells + 1) * GAP_SHARE;
    }

    double width() {
        return size.columns() * (tile + gap) + gap;
    }

    double height() {
        return size.rows() * (tile + gap) + gap;
    }

    double x(Cell cell) {
        return left + gap + cell.column() * (tile + gap);
    }

    double y(Cell cell) {
        return top + gap + cell.row() * (tile + gap);
    }

    /** Each gap is shared between the cells on its two sides. */
    Optional<Cell> cellAt(double x, double y) {
        Cell cell = new Cell((int) Math.floor((y - top - gap / 2) / (tile + gap)), (int)
                Math.floor((x - left - gap / 2) / (tile + gap)));
        return Optional.of(cell).filter(size::contains);
    }

    /** Returns the diameter of a tile's rounded corners. */
    double arc() {
        return tile * 0.18;
    }

    /** Stands in for equals, since linking the generated one would slow the start. */
    boolean coincidesWith(BoardGeometry other) {
        return size.equals(other.size)
                && left == other.left
                && top == other.top
                && tile == other.tile
                && gap == other.gap;
    }
}
