package dev.tilework.coach.review;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Rules;
import java.util.List;
import java.util.Optional;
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
}
