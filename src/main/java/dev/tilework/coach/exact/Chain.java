package dev.tilework.coach.exact;

import dev.tilework.coach.board.Directions;
import dev.tilework.grid.Cell;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The large tiles of a board, as a row of neighbours that double in value and can be folded into one. */
final class Chain {
    private Chain() {}

    /**
     * Returns the tiles that make sense as goals, largest first. Such a tile and the larger ones are all different, so that
     * none of them is waiting to merge, and it touches the next larger.
     */
    static List<Long> goals(Board board, long smallest, int mostFree) {
        List<Tile> tiles = board.tiles().stream()
                .filter(tile -> tile.value() >= smallest)
                .sorted(Comparator.comparingLong(Tile::value).reversed())
                .toList();
        List<Long> goals = new ArrayList<>();
        for (int held = 2; held <= tiles.size(); held++) {
            Tile tile = tiles.get(held - 1);
            long larger = tiles.get(held - 2).value();
            boolean twin = held < tiles.size() && tiles.get(held).value() == tile.value();
            if (tile.value() == larger || twin) {
                break;
            }
            if (board.size().cells() - held <= mostFree && touches(board, tile.cell(), larger)) {
                goals.add(tile.value());
            }
        }
        return goals;
    }

    /** Returns the tile that is left when a second goal tile merges with the first, and so on up the chain. */
    static long completes(Board board, long goal) {
        long made = 2 * goal;
        while (hasNeighbours(board, made / 2, made)) {
            made *= 2;
        }
        return made;
    }

    private static boolean hasNeighbours(Board board, long one, long other) {
        return board.tiles().stream().anyMatch(tile -> tile.value() == one && touches(board, tile.cell(), other));
    }

    static boolean touches(Board board, Cell cell, long value) {
        return Directions.ALL.stream()
                .map(cell::next)
                .anyMatch(next -> board.size().contains(next) && board.valueAt(next) == value);
    }
}
