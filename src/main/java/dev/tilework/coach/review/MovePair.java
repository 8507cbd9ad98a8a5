package dev.tilework.coach.review;

import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.Comparator;
import java.util.List;

/** A played move and the best one, each with the board that it leaves before the new tile. */
record MovePair(Board before, Rules rules, Direction played, Direction best, Board afterPlayed, Board afterBest) {
    private static final long SMALLEST_LARGE_TILE = 16;
    private static final int LARGE_TILE_RANGE = 32;

    static MovePair of(Board board, Rules rules, Direction played, Direction best) {
        return new MovePair(
                board, rules, played, best, Layout.slid(board, rules, played), Layout.slid(board, rules, best));
    }

    /** Returns the values on the board, the largest first. */
    List<Long> values() {
        return before.tiles().stream()
                .map(Tile::value)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    /** Returns whether a tile is large enough to be part of the player's formation. */
    boolean isLarge(long tile) {
        return tile >= Math.max(SMALLEST_LARGE_TILE, Math.min(64, before.topTile() / LARGE_TILE_RANGE));
    }
}
