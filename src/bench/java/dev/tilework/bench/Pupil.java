package dev.tilework.bench;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Tile;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * A simple player who builds at the bottom left. Their taste is none that the coach was trained or fitted on.
 *
 * @param care how much the look of a board counts against their whims
 * @param plans whether they also think of the next slide
 */
record Pupil(String name, double care, boolean plans) {
    static final List<Pupil> ALL =
            List.of(new Pupil("careless", 0.35, false), new Pupil("careful", 2, false), new Pupil("planning", 4, true));

    private static final Map<Direction, Double> RELUCTANCE =
            Map.of(Direction.DOWN, 0.0, Direction.LEFT, 0.0, Direction.RIGHT, 0.7, Direction.UP, 7.0);

    /** Chooses among the legal moves that are not ruled out. */
    Direction choose(Board board, Set<Direction> ruledOut, SplittableRandom whims) {
        Direction chosen = Direction.UP;
        double most = Double.NEGATIVE_INFINITY;
        for (Direction move : Direction.values()) {
            MoveResult result = board.move(move);
            if (result.moved() && !ruledOut.contains(move)) {
                double liking = care * look(result.board()) - RELUCTANCE.get(move) + whims.nextGaussian();
                chosen = liking > most ? move : chosen;
                most = Math.max(most, liking);
            }
        }
        return chosen;
    }

    private double look(Board slid) {
        double now = tidiness(slid);
        return plans
                ? (now
                                + Stream.of(Direction.DOWN, Direction.LEFT, Direction.RIGHT)
                                        .mapToDouble(
                                                next -> tidiness(slid.move(next).board()))
                                        .max()
                                        .orElseThrow())
                        / 2
                : now;
    }

    /** Every tile is a burden, and more so the larger it is and the further from the corner, or atop a smaller one. */
    private static double tidiness(Board board) {
        double tidiness = 0;
        for (Tile tile : board.tiles()) {
            Cell cell = tile.cell();
            double size = Math.sqrt((double) tile.value());
            long below = cell.row() == 3 ? 0 : board.valueAt(cell.next(Direction.DOWN));
            tidiness -= 0.8
                    + 0.1 * size * (2 * (3 - cell.row()) + cell.column())
                    + (below != 0 && below < tile.value() ? 0.2 * size : 0);
        }
        return tidiness;
    }
}
