package dev.tilework.coach.network;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.board.Symmetry;
import java.util.Optional;

/** How a board holds a formation: the turn that lays the board down as the formation is drawn. */
record Hold(Formation formation, Symmetry upright) {
    /** Finds the formation of a packed board whose large tiles are all different, and can be folded. */
    static Optional<Hold> of(long board) {
        long cells = LargeTiles.cells(board);
        int leg = LargeTiles.leg(board);
        if (Long.bitCount(cells) != Integer.bitCount(leg) || Legs.stage(leg) < Legs.LAST_STAGE - 1) {
            return Optional.empty();
        }
        long smallest = PackedBoard.cellsHolding(board, LargeTiles.SMALLEST + Integer.numberOfTrailingZeros(leg));
        for (Formation formation : Formation.values()) {
            for (Symmetry turn : Symmetry.ALL) {
                if (turn.board(cells) * PackedBoard.MAX_EXPONENT == formation.walls()
                        && turn.board(smallest) == formation.smallest()
                        && LargeTiles.areInOrder(board)) {
                    return Optional.of(new Hold(formation, turn));
                }
            }
        }
        return Optional.empty();
    }
}
