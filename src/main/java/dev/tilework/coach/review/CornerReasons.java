package dev.tilework.coach.review;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.TileMove;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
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
        Cell own = moves.home().corner().cell(moves.before().size());
        boolean leaves = moves.isLarge(largest)
                && moves.home().holdsLargest(moves.before())
                && moves.afterBest().valueAt(own) >= largest
                && moves.afterPlayed().valueAt(own) < largest;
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

    Optional<Reason> liftsLine() {
        List<Cell> line = moves.home().line(moves.before().size());
        if (moves.played() != moves.home().shunned()
                || line.stream()
                        .noneMatch(cell ->
                                moves.before().valueAt(cell) == moves.before().topTile())) {
            return Optional.empty();
        }
        return moves.before().move(moves.played()).tileMoves().stream()
                .filter(tile -> moves.isLarge(tile.value()) && line.contains(tile.from()) && !line.contains(tile.to()))
                .max(Comparator.comparingLong(TileMove::value))
                .map(tile -> new Reason.LiftsLine(tile.value(), moves.home().side()));
    }

    /** Only the largest tile on which the two moves differ is named, and only if the played move did worse by it. */
    Optional<Reason> strays(LongPredicate wanted) {
        return moves.values().stream()
                .filter(tile -> stepsLost(tile) != 0)
                .findFirst()
                .filter(tile -> wanted.test(tile) && stepsLost(tile) > 0)
                .map(Reason.Strays::new);
    }

    /** Returns how many steps further from the corner the tiles of a value end, if both moves leave as many of them. */
    private int stepsLost(long tile) {
        List<Cell> played = Layout.cellsOf(moves.afterPlayed(), tile);
        List<Cell> best = Layout.cellsOf(moves.afterBest(), tile);
        return played.size() == best.size() ? stepsHome(played) - stepsHome(best) : 0;
    }

    private int stepsHome(List<Cell> cells) {
        return cells.stream()
                .mapToInt(cell ->
                        moves.home().corner().distanceTo(cell, moves.before().size()))
                .sum();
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
        return Layout.edge(board, side).stream().mapToLong(board::valueAt);
    }
}
