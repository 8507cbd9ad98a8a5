package dev.tilework.coach.review;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.level.Home;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import dev.tilework.twenty48.TileMove;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What a player sees at a glance on a board. */
final class Layout {
    private static final long SMALLEST_LARGE_TILE = 16;
    private static final int LARGE_TILE_RANGE = 32;

    /** A tile is shut in by neighbours of at least this many times its size. */
    private static final int SHUT_IN_RATIO = 4;

    private Layout() {}

    /** Returns whether a tile is large enough to be part of the player's formation. */
    static boolean isLarge(Board board, long tile) {
        return tile >= Math.max(SMALLEST_LARGE_TILE, Math.min(64, board.topTile() / LARGE_TILE_RANGE));
    }

    /** Returns the board after a move, before its new tile. */
    static Board slid(Board board, Rules rules, Direction direction) {
        List<MoveResult> slides = rules.slides(board, direction);
        return slides.isEmpty() ? board : slides.get(slides.size() - 1).board();
    }

    /** Returns a corner that holds the largest tile. */
    static Optional<Cell> cornerOfLargest(Board board) {
        return Home.held(board).map(corner -> corner.cell(board.size()));
    }

    /** Returns the cells that hold a value, or with 0 the empty ones. */
    static List<Cell> cellsOf(Board board, long value) {
        return IntStream.range(0, board.size().cells())
                .mapToObj(board.size()::cellAt)
                .filter(cell -> board.valueAt(cell) == value)
                .toList();
    }

    static int emptyCount(Board board) {
        return board.size().cells() - board.tiles().size();
    }

    /** Returns the cells of the outer row or column on one side. */
    static List<Cell> edge(Board board, Direction side) {
        return IntStream.range(0, board.size().cells())
                .mapToObj(board.size()::cellAt)
                .filter(cell -> !board.size().contains(cell.next(side)))
                .toList();
    }

    /** Returns where the tiles came from that a move leaves on these cells. */
    static List<Cell> origins(Board board, Rules rules, Direction direction, List<Cell> cells) {
        List<Cell> traced = cells;
        List<MoveResult> slides = rules.slides(board, direction);
        for (int slide = slides.size() - 1; slide >= 0; slide--) {
            List<Cell> later = traced;
            traced = slides.get(slide).tileMoves().stream()
                    .filter(tile -> later.contains(tile.to()))
                    .map(TileMove::from)
                    .toList();
        }
        return traced;
    }

    /** Returns the cells of the first two such tiles that a move merges, or none. */
    static List<Cell> mergedBy(Board board, Direction direction, long tile) {
        List<TileMove> journeys = board.move(direction).tileMoves();
        return journeys.stream()
                .filter(joiner -> joiner.merges() && joiner.value() == tile)
                .limit(1)
                .flatMap(joiner -> journeys.stream().filter(other -> other.to().equals(joiner.to())))
                .map(TileMove::from)
                .toList();
    }

    /** Returns the cells of two such tiles that have nothing between them in a row or a column, or none. */
    static List<Cell> pairInLine(Board board, long tile) {
        List<Cell> inRow = mergedBy(board, Direction.LEFT, tile);
        return inRow.isEmpty() ? mergedBy(board, Direction.UP, tile) : inRow;
    }

    /** Returns the cells of two neighbours with these values, or none. */
    static List<Cell> neighbouring(Board board, long one, long other) {
        return cellsOf(board, one).stream()
                .flatMap(cell -> Directions.ALL.stream()
                        .map(cell::next)
                        .filter(next -> board.size().contains(next) && board.valueAt(next) == other)
                        .map(next -> List.of(cell, next)))
                .findFirst()
                .orElse(List.of());
    }

    /** Returns the most pairs that one slide could merge. */
    static int pairsReady(Board board) {
        return Math.max(
                        emptyCount(board.move(Direction.LEFT).board()),
                        emptyCount(board.move(Direction.UP).board()))
                - emptyCount(board);
    }

    static boolean isShutIn(Board board, Cell cell) {
        return smallestNeighbour(board, cell) >= SHUT_IN_RATIO * board.valueAt(cell);
    }

    static long smallestNeighbour(Board board, Cell cell) {
        return neighbours(board, cell).min().orElseThrow();
    }

    /**
     * Returns the smaller tile that stands in a tile's way home, if one does. That way leads to the home's line, and
     * then along it to the corner.
     */
    static Optional<Cell> blocker(Board board, Home home, Cell cell) {
        Cell nearer = cell.next(home.side());
        if (!board.size().contains(nearer)) {
            nearer = cell.next(
                    home.upright() ? home.corner().rowSide() : home.corner().columnSide());
        }
        return Optional.of(nearer)
                .filter(next -> board.size().contains(next)
                        && board.valueAt(next) != 0
                        && board.valueAt(next) < board.valueAt(cell));
    }

    /** Returns the cells of such tiles that have a {@linkplain #blocker blocker}. */
    static List<Cell> blocked(Board board, Home home, long tile) {
        return cellsOf(board, tile).stream()
                .filter(cell -> blocker(board, home, cell).isPresent())
                .toList();
    }

    /** Returns how far from the home's corner the nearest such tile is, if there is one. */
    static OptionalInt distanceHome(Board board, Home home, long tile) {
        return cellsOf(board, tile).stream()
                .mapToInt(cell -> home.corner().distanceTo(cell, board.size()))
                .min();
    }

    private static LongStream neighbours(Board board, Cell cell) {
        return Directions.ALL.stream()
                .map(cell::next)
                .filter(board.size()::contains)
                .mapToLong(board::valueAt);
    }

    static boolean areNeighbours(Board board, long one, long other) {
        return !neighbouring(board, one, other).isEmpty();
    }

    /** Returns whether a move merges two tiles of this value. */
    static boolean merges(Board board, Rules rules, Direction direction, long tile) {
        return rules.slides(board, direction).stream()
                .anyMatch(slide -> sumUpTo(slide.board(), tile) < sumUpTo(slide.before(), tile));
    }

    /** Returns whether two tiles of this value have nothing between them in a row or a column. */
    static boolean areInLine(Board board, long tile) {
        return Stream.of(Direction.UP, Direction.LEFT)
                .anyMatch(move -> sumUpTo(board.move(move).board(), tile) < sumUpTo(board, tile));
    }

    /** Only a merge of two such tiles lowers this sum. */
    private static long sumUpTo(Board board, long tile) {
        return board.tiles().stream()
                .mapToLong(Tile::value)
                .filter(value -> value <= tile)
                .sum();
    }
}
