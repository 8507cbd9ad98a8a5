package dev.tilework.twenty48;

import dev.tilework.grid.Direction;
import java.util.ArrayList;
import java.util.List;

/**
 * What one slide did.
 *
 * @param before the board that was moved
 * @param direction the way it was moved
 * @param board the board afterwards, with no new tile
 * @param scoreDelta the sum of the tiles that merges made
 */
public record MoveResult(Board before, Direction direction, Board board, long scoreDelta) {
    /** {@return whether the slide changed the board} */
    public boolean moved() {
        return !board.equals(before);
    }

    /** {@return where each tile went, those that stayed included} */
    public List<TileMove> tileMoves() {
        // Worked out on demand: only an animation asks, and replaying a million moves should not pay for it.
        List<TileMove> journeys = new ArrayList<>();
        Slide.of(before, direction, journeys);
        return List.copyOf(journeys);
    }
}
