package dev.tilework.twenty48;

import dev.tilework.grid.Direction;
import java.util.List;

/**
 * One move with all that it led to.
 *
 * @param before the game it was played in
 * @param slides its slide, or several where merges chain
 * @param newTile the tile that was then added
 * @param after the game afterwards
 */
public record Turn(Game before, List<MoveResult> slides, Tile newTile, Game after) {
    /** Keeps its own copy of the slides. */
    public Turn {
        slides = List.copyOf(slides);
    }

    /** {@return the way the tiles were moved} */
    public Direction direction() {
        return slides.get(0).direction();
    }

    /** {@return the points won} */
    public long points() {
        return after.score() - before.score();
    }
}
