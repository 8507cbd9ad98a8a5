package dev.tilework.coach.review;

import dev.tilework.coach.board.Directions;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Tile;
import dev.tilework.twenty48.TileMove;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The reasons that concern which tiles lie together. The larger the tiles, the more such a reason says. */
final class TileReasons {

    private static final long SMALLEST_LINKED = 8;
    private static final long SMALLEST_BURYING = 16;

    /** Where 2s and 4s lie matters only on a board with at most this many empty cells. */
    private static final int MOST_EMPTY_FOR_NEW_TILES = 4;

    private static final int MOST_EMPTY_FOR_LIKE_TILES = 8;
    private static final int CLEARLY_MORE_PAIRS = 2;
    private static final int CASCADE_SLIDES = 3;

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

    /** What the best move does for small tiles is no reason where the played one does as much for larger ones. */
    private Optional<Reason> among(LongPredicate wanted) {
        long outdone = moves.values().stream()
                .filter(tile -> !isLeftUnmerged(tile)
                        && !merges(moves.best(), tile)
                        && !Layout.areInLine(moves.afterBest(), tile))
                .findFirst()
                .orElse(0L);
        return LongStream.iterate(moves.afterBest().topTile(), tile -> tile >= 2, tile -> tile / 2)
                .filter(wanted)
                .mapToObj(tile -> missesMerge(tile)
                        .or(() -> missesPair(tile))
                        .or(() -> parts(tile))
                        .filter(reason -> tile > outdone)
                        .or(() -> buries(tile))
                        .or(() -> breaksOrder(tile)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    Optional<Reason> putsOffMerge() {
        return Optional.of(putOff()).filter(moves::isLarge).map(Reason.MissesMerge::new);
    }

    /** Returns the largest tile that only one of the two moves merges, if that is the best one, or else 0. */
    long putOff() {
        return moves.values().stream()
                .filter(tile -> merges(moves.best(), tile) != merges(moves.played(), tile))
                .findFirst()
                .filter(tile -> merges(moves.best(), tile))
                .orElse(0L);
    }

    private boolean merges(Direction move, long tile) {
        return Layout.merges(moves.before(), moves.rules(), move, tile);
    }

    Optional<Reason> missesCascade() {
        long made = largestMade(moves.afterBest(), CASCADE_SLIDES);
        boolean missed = moves.isLarge(made)
                && made > largestMade(moves.afterPlayed(), CASCADE_SLIDES)
                && made > largestMerge(moves.before().move(moves.played()));
        return missed && !moves.rules().chainsMerges() ? Optional.of(new Reason.MissesCascade(made)) : Optional.empty();
    }

    private static long largestMade(Board board, int slides) {
        return slides == 0
                ? 0
                : Directions.ALL.stream()
                        .map(board::move)
                        .filter(MoveResult::moved)
                        .mapToLong(slide -> Math.max(largestMerge(slide), largestMade(slide.board(), slides - 1)))
                        .max()
                        .orElse(0);
    }

    private static long largestMerge(MoveResult slide) {
        return slide.tileMoves().stream()
                .filter(TileMove::merges)
                .mapToLong(tile -> 2 * tile.value())
                .max()
                .orElse(0);
    }

    Optional<Reason> partsLikeTiles() {
        int pairs = likeNeighbours(moves.afterPlayed());
        int bestPairs = likeNeighbours(moves.afterBest());
        return pairs + CLEARLY_MORE_PAIRS <= bestPairs
                        && Layout.emptyCount(moves.afterPlayed()) <= MOST_EMPTY_FOR_LIKE_TILES
                ? Optional.of(new Reason.PartsLikeTiles(pairs, bestPairs))
                : Optional.empty();
    }

    private static int likeNeighbours(Board board) {
        return (int) board.tiles().stream()
                .flatMap(tile -> Stream.of(Direction.DOWN, Direction.RIGHT)
                        .map(tile.cell()::next)
                        .filter(board.size()::contains)
                        .map(board::valueAt)
                        .filter(value -> value >= tile.value() / 2 && value <= 2 * tile.value()))
                .count();
    }

    private Optional<Reason> missesMerge(long tile) {
        return merges(moves.best(), tile) && isLeftUnmerged(tile)
                ? Optional.of(new Reason.MissesMerge(tile))
                : Optional.empty();
    }

    private Optional<Reason> missesPair(long tile) {
        return Layout.areInLine(moves.afterBest(), tile) && isLeftUnmerged(tile)
                ? Optional.of(new Reason.MissesPair(tile))
                : Optional.empty();
    }

    private boolean isLeftUnmerged(long tile) {
        return !merges(moves.played(), tile) && !Layout.areInLine(moves.afterPlayed(), tile);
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
                        && Layout.isShutIn(moves.afterPlayed(), tile.cell())
                        && Layout.smallestNeighbour(moves.afterPlayed(), tile.cell()) == large)
                .map(Tile::value)
                .filter(small -> Layout.cellsOf(moves.afterBest(), small).stream()
                        .noneMatch(cell -> Layout.isShutIn(moves.afterBest(), cell)))
                .findFirst()
                .map(small -> new Reason.Buries(small, large));
    }

    private Optional<Reason> breaksOrder(long larger) {
        boolean freeAfterBest = larger >= SMALLEST_LINKED
                && !Layout.cellsOf(moves.afterBest(), larger).isEmpty()
                && Layout.blocked(moves.afterBest(), moves.home(), larger).isEmpty();
        return Layout.blocked(moves.afterPlayed(), moves.home(), larger).stream()
                .filter(cell -> freeAfterBest)
                .flatMap(cell -> Layout.blocker(moves.afterPlayed(), moves.home(), cell).stream())
                .findFirst()
                .map(blocker -> new Reason.BreaksOrder(moves.afterPlayed().valueAt(blocker), larger));
    }
}
