package dev.tilework.coach.review;

import dev.tilework.coach.board.Directions;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What a player sees at a glance on a board. */
final class Layout {
    private Layout() {}

    /** Returns the board after a move, before its new tile. */
    static Board slid(Board board, Rules rules, Direction direction) {
        List<MoveResult> slides = rules.slides(board, direction);
        return slides.isEmpty() ? board : slides.get(slides.size() - 1).board();
    }

    /** Returns a corner that holds the largest tile. */
    static Optional<Cell> cornerOfLargest(Board board) {
        int bottom = board.size().rows() - 1;
        int right = board.size().columns() - 1;
        long largest = board.topTile();
        return Stream.of(new Cell(0, 0), new Cell(0, right), new Cell(bottom, 0), new Cell(bottom, right))
                .filter(corner -> board.valueAt(corner) == largest)
                .findFirst();
    }

    /** Returns the cells that hold a value, or with 0 the empty ones. */
    static List<Cell> cellsOf(Board board, long value) {
        return IntStream.range(0, board.size().cells())
                .mapToObj(board.size()::cellAt)
                .filter(cell -> board.valueAt(cell) == value)
                .toList();
    }

    static LongStream neighbours(Board board, Cell cell) {
        return Directions.ALL.stream()
                .map(cell::next)
                .filter(board.size()::contains)
                .mapToLong(board::valueAt);
    }

    static boolean areNeighbours(Board board, long one, long other) {
        return cellsOf(board, one).stream()
                .anyMatch(cell -> neighbours(board, cell).anyMatch(value -> value == other));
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
