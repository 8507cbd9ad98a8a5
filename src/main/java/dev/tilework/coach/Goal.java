package dev.tilework.coach;

import dev.tilework.coach.board.Directions;
import dev.tilework.grid.Cell;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import java.util.List;

/**
 * An endgame's goal, as it lies on a board.
 *
 * @param held the cells of the tiles that are to stay still
 * @param targets the cells on which a second goal tile counts as made
 */
public record Goal(long tile, List<Cell> held, List<Cell> targets) {
    static Goal on(Board board, long tile) {
        List<Cell> held = board.tiles().stream()
                .filter(each -> each.value() >= tile)
                .map(Tile::cell)
                .toList();
        List<Cell> targets = held.stream()
                .filter(cell -> board.valueAt(cell) == tile)
                .flatMap(cell -> Directions.ALL.stream().map(cell::next))
                .filter(cell -> board.size().contains(cell) && !held.contains(cell))
                .toList();
        return new Goal(tile, held, targets);
    }

    /** Returns whether there is one such tile, with room beside it. */
    boolean makesSenseOn(Board board) {
        return !targets.isEmpty()
                && held.stream().filter(cell -> board.valueAt(cell) == tile).count() == 1;
    }
}
