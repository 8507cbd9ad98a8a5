package dev.tilework.coach.review;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The reasons that concern the largest tile's corner, and the tiles that lean on it. */
final class CornerReasons {
    private final MovePair moves;

    /** Where the best move leaves the largest tile, if that is a corner and the tile is worth keeping there. */
    private final Optional<Cell> corner;

    CornerReasons(MovePair moves) {
        this.moves = moves;
        corner = Layout.cornerOfLargest(moves.afterBest())
                .filter(cell -> moves.isLarge(moves.afterBest().topTile()));
    }

    Optional<Reason> leavesCorner() {
        long largest = moves.before().topTile();
        boolean leaves = isCorneredByBestAlone()
                && Layout.cornerOfLargest(moves.before()).isPresent()
                && moves.afterPlayed().topTile() == largest;
        return leaves ? Optional.of(new Reason.LeavesCorner(largest)) : Optional.empty();
    }

    Optional<Reason> missesCorner() {
        long largest = moves.afterBest().topTile();
        boolean misses = isCorneredByBestAlone()
                && moves.afterPlayed().topTile() == largest
                && leavesCorner().isEmpty();
        return misses ? Optional.of(new Reason.MissesCorner(largest)) : Optional.empty();
    }

    private boolean isCorneredByBestAlone() {
        return corner.isPresent() && Layout.cornerOfLargest(moves.afterPlayed()).isEmpty();
    }

    Optional<Reason> shiftsTile() {
        return corner.flatMap(home -> moves.values().stream()
                .filter(tile -> moves.isLarge(tile) && isShiftedAway(tile, home))
                .findFirst()
                .map(Reason.ShiftsTile::new));
    }

    private boolean isShiftedAway(long tile, Cell home) {
        List<Cell> was = Layout.cellsOf(moves.before(), tile);
        List<Cell> now = Layout.cellsOf(moves.afterPlayed(), tile);
        return was.size() == 1
                && now.size() == 1
                && Layout.cellsOf(moves.afterBest(), tile).contains(was.get(0))
                && distance(now.get(0), home) > distance(was.get(0), home);
    }

    private static int distance(Cell one, Cell other) {
        return Math.abs(one.row() - other.row()) + Math.abs(one.column() - other.column());
    }

    Optional<Reason> opensEdge() {
        return corner.filter(home -> Layout.cornerOfLargest(moves.afterPlayed()).equals(corner))
                .map(this::homeSide)
                .filter(side -> line(moves.afterBest(), side).allMatch(value -> value != 0)
                        && line(moves.afterPlayed(), side).anyMatch(value -> value == 0))
                .map(Reason.OpensEdge::new);
    }

    /** Of the corner's two edges, the player builds along the one with more on it. */
    private Direction homeSide(Cell home) {
        Direction row = home.row() == 0 ? Direction.UP : Direction.DOWN;
        Direction column = home.column() == 0 ? Direction.LEFT : Direction.RIGHT;
        return line(moves.afterBest(), row).sum()
                        >= line(moves.afterBest(), column).sum()
                ? row
                : column;
    }

    private static LongStream line(Board board, Direction side) {
        return IntStream.range(0, board.size().cells())
                .mapToObj(board.size()::cellAt)
                .filter(cell -> !board.size().contains(cell.next(side)))
                .mapToLong(board::valueAt);
    }
}
