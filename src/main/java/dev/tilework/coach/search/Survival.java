package dev.tilework.coach.search;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.FlatBoard;

/** Finds moves that lose by force: those after which no run of tiles, however kind, keeps the game going. */
public final class Survival {
    public static final int HORIZON = 10;

    private final FlatBoard boards;
    private final byte[][] scratch;

    public Survival(FlatBoard boards) {
        this.boards = boards;
        this.scratch = new byte[HORIZON + 1][boards.cells()];
    }

    /** Returns the most moves, up to the horizon, that can be made starting with this one; 0 if it is not legal. */
    public int lifespan(byte[] board, int way) {
        return lifespan(board, way, HORIZON);
    }

    private int lifespan(byte[] board, int way, int horizon) {
        byte[] slid = scratch[horizon];
        if (!boards.move(board, way, slid)) {
            return 0;
        }
        int longest = 0;
        for (int cell = 0; cell < slid.length && longest < horizon - 1; cell++) {
            if (slid[cell] == 0) {
                for (int option = 0; option < 2 * Directions.COUNT && longest < horizon - 1; option++) {
                    slid[cell] = (byte) (1 + option / Directions.COUNT);
                    longest = Math.max(longest, lifespan(slid, option % Directions.COUNT, horizon - 1));
                }
                slid[cell] = 0;
            }
        }
        return 1 + longest;
    }
}
