package dev.tilework.coach.review;

import dev.tilework.coach.level.Home;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.Comparator;
import java.util.List;

/** A played move and the best one, each with the board that it leaves before the new tile. */
record MovePair(
        Board before, Rules rules, Direction played, Direction best, Home home, Board afterPlayed, Board afterBest) {

    static MovePair of(Board board, Rules rules, Direction played, Direction best, Home home) {
        return new MovePair(
                board, rules, played, best, home, Layout.slid(board, rules, played), Layout.slid(board, rules, best));
    }

    /** Returns the values on the board, the largest first. */
    List<Long> values() {
        return before.tiles().stream()
                .map(Tile::value)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    boolean isLarge(long tile) {
        return Layout.isLarge(before, tile);
    }
}
