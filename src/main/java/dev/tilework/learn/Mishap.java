package dev.tilework.learn;

import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Move;
import java.util.List;

/**
 * One way in which a wrong move goes badly.
 *
 * @param moves the wrong move and then the coach's best replies, each with its new tile, until the harm shows
 */
public record Mishap(Harm harm, List<Move> moves) {
    public Direction wrongMove() {
        return moves.get(0).direction();
    }
}
