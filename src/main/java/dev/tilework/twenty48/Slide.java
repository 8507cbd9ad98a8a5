package dev.tilework.twenty48;

import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one place that knows how tiles slide and merge. */
final class Slide {
    private Slide() {}

    /** Slides the board; where a list is given, each tile's journey is added to it. */
    static MoveResult of(Board board, Direction direction, @Nullable List<TileMove> journeys) {
        Size size = board.size();
        boolean vertical = direction.rowStep() != 0;
        int lines = vertical ? size.columns() : size.rows();
        int length = vertical ? size.rows() : size.columns();
        int stride = -(direction.rowStep() * size.columns() + direction.columnStep());
        int firstWall = stride > 0 ? 0 : -stride * (length - 1);
        byte[] slid = new byte[size.cells()];
        long points = 0;
        for (int line = 0; line < lines; line++) {
            int wall = firstWall + line * (vertical ? 1 : size.columns());
            int to = wall - stride;
            byte mergeable = 0;
            for (int place = 0; place < length; place++) {
                int from = wall + place * stride;
                byte exponent = board.exponentAt(from);
                if (exponent == 0) {
                    continue;
                }
                boolean merges = exponent == mergeable;
                if (merges) {
                    slid[to]++;
                    points += 2L << exponent;
                    mergeable = 0;
                } else {
                    to += stride;
                    slid[to] = exponent;
                    mergeable = exponent;
                }
                if (journeys != null) {
                    journeys.add(new TileMove(size.cellAt(from), size.cellAt(to), 1L << exponent, merges));
                }
            }
        }
        return new MoveResult(board, direction, new Board(size, slid), points);
    }
}
