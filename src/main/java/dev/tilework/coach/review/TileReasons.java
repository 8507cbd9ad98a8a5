package dev.tilework.coach.review;

import dev.tilework.grid.Cell;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;

/** The reasons that concern which tiles lie together. The larger the tiles, the more such a reason says. */
final class TileReasons {
    /** A tile is shut in by neighbours of at least this many times its size. */
    private static final int SHUT_IN_RATIO = 4;

    private static final long SMALLEST_LINKED = 8;
    private static final long SMALLEST_BURYING = 16;

    /** Where 2s and 4s lie matters only on a board with at most this many empty cells. */
    private static final int MOST_EMPTY_FOR_NEW_TILES = 4;

    private final MovePair moves;

    TileReasons(MovePair moves) {
        this.moves = moves;
    }

    Optional<Reason> amongLargeTiles() {
        return among(moves::isLarge);
    }

    Optional<Reason> amongSmallTiles() {
        boolean crowded = Layout.cellsOf(moves.afterPlayed(), 0).size() <= MOST_EMPTY_FOR_NEW_TILES;
        return among(tile -> !moves.isLarge(tile) && (crowded || tile >= SMALLEST_LINKED));
    }

    private Optional<Reason> among(LongPredicate wanted) {
        return LongStream.iterate(moves.afterBest().topTile(), tile -> tile >= 2, tile -> tile / 2)
                .filter(wanted)
                .mapToObj(tile -> missesMerge(tile)
                        .or(() -> missesPair(tile))
                        .or(() -> parts(tile))
                        .or(() -> buries(tile)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Reason> missesMerge(long tile) {
        return Layout.merges(moves.before(), moves.rules(), moves.best(), tile) && isLeftUnmerged(tile)
                ? Optional.of(new Reason.MissesMerge(tile))
                : Optional.empty();
    }

    private Optional<Reason> missesPair(long tile) {
        return Layout.areInLine(moves.afterBest(), tile) && isLeftUnmerged(tile)
                ? Optional.of(new Reason.MissesPair(tile))
                : Optional.empty();
    }

    private boolean isLeftUnmerged(long tile) {
        return !Layout.merges(moves.before(), moves.rules(), moves.played(), tile)
                && !Layout.areInLine(moves.afterPlayed(), tile);
    }

    private Optional<Reason> parts(long smaller) {
        long larger = 2 * smaller;
        boolean apart = smaller >= SMALLEST_LINKED
                && !Layout.cellsOf(moves.afterPlayed(), smaller).isEmpty()
                && !Layout.cellsOf(moves.afterPlayed(), larger).isEmpty()
                && !Layout.areNeighbours(moves.afterPlayed(), smaller, larger);
        if (!apart || !Layout.areNeighbours(moves.afterBest(), smaller, larger)) {
            return Optional.empty();
        }
        return Optional.of(
                Layout.areNeighbours(moves.before(), smaller, larger)
                        ? new Reason.Splits(smaller, larger)
                        : new Reason.MissesLink(smaller, larger));
    }

    private Optional<Reason> buries(long large) {
        return moves.afterPlayed().tiles().stream()
                .filter(tile -> large >= SMALLEST_BURYING
                        && isShutIn(moves.afterPlayed(), tile.cell())
                        && smallestNeighbour(moves.afterPlayed(), tile.cell()) == large)
                .map(Tile::value)
                .filter(small -> Layout.cellsOf(moves.afterBest(), small).stream()
                        .noneMatch(cell -> isShutIn(moves.afterBest(), cell)))
                .findFirst()
                .map(small -> new Reason.Buries(small, large));
    }

    private static boolean isShutIn(Board board, Cell cell) {
        return smallestNeighbour(board, cell) >= SHUT_IN_RATIO * board.valueAt(cell);
    }

    private static long smallestNeighbour(Board board, Cell cell) {
        return Layout.neighbours(board, cell).min().orElseThrow();
    }
}
