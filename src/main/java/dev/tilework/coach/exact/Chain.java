package dev.tilework.coach.exact;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.Fold;
import dev.tilework.grid.Cell;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The large tiles of a board, as a row of neighbours that double in value and can be folded into one. */
final class Chain {
    /** A smaller tile has too little room around it to be brought round to its twin. */
    private static final long SMALLEST_SLIDER = 512;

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
        List<Tile> held = board.tiles().stream()
                .filter(tile -> tile.value() >= goal)
                .sorted(Comparator.comparingLong(Tile::value))
                .toList();
        int folded = Fold.length(
                held.stream().map(tile -> board.size().indexOf(tile.cell())).toList(), (int) held.stream()
                        .filter(tile -> tile.value() < SMALLEST_SLIDER)
                        .count());
        long made = goal;
        for (int index = 0; index < folded && held.get(index).value() == made; index++) {
            made *= 2;
        }
        return made;
    }

    static boolean touches(Board board, Cell cell, long value) {
        return Directions.ALL.stream()
                .map(cell::next)
                .anyMatch(next -> board.size().contains(next) && board.valueAt(next) == value);
    }
}
