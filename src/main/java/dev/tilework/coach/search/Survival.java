package dev.tilework.coach.search;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.FlatBoard;
import dev.tilework.coach.board.Races;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.EnumMap;
import java.util.Map;

/** Finds moves that lose by force: those after which no run of tiles, however kind, keeps the game going. */
public final class Survival {
    public static final int HORIZON = 10;

    private final FlatBoard boards;
    private final byte[] root;
    private final int winning;
    private final byte[][] scratch;

    public Survival(Board board, Rules rules) {
        boards = new FlatBoard(board.size(), rules);
        root = FlatBoard.exponents(board);
        winning = Races.winningExponent(board, rules);
        scratch = new byte[HORIZON + 1][root.length];
    }

    /**
     * Returns for each legal move the most moves, up to the horizon, that can be made starting with it. A race that can
     * be won lasts to the horizon.
     */
    public Map<Direction, Integer> lifespans() {
        Map<Direction, Integer> lifespans = new EnumMap<>(Direction.class);
        for (int way = 0; way < Directions.COUNT; way++) {
            int lifespan = lifespan(root, way, HORIZON);
            if (lifespan > 0) {
                lifespans.put(Directions.ALL.get(way), lifespan);
            }
        }
        return lifespans;
    }

    private int lifespan(byte[] board, int way, int horizon) {
        byte[] slid = scratch[horizon];
        if (!boards.move(board, way, slid)) {
            return 0;
        }
        if (winning != 0 && FlatBoard.top(slid) >= winning) {
            return horizon;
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
