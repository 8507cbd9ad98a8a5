package dev.tilework.coach.exact;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;

/**
 * Makes an endgame's moves in four look-ups each, with no slid board in between. For every line that can occur, a table
 * has what the slid line adds to the board's code, and in the top bits some counters that say what became of it.
 */
final class EndgameSlider implements Slider {
    private static final int LINE_BITS = 16;

    /** Each counter has three bits, since all four lines may add to it. */
    private static final long MOVED = 1L << 54;

    private static final long HIT_TARGET = MOVED << 3;
    private static final long CODE = MOVED - 1;

    /** Counts the lines that shift a wall, make the goal or pass a ceiling, any of which ends play. */
    private static final long STOPPED = HIT_TARGET << 3;

    /** For each way, line and pattern of that line. */
    private final long[][] effects = new long[Directions.COUNT][PackedBoard.SIDE << LINE_BITS];

    private final Endgame endgame;
    private final long ceilings;
    private final PackedBoard moves;

    EndgameSlider(Endgame endgame, long ceilings, PackedBoard moves, HalfBoards halves) {
        this.ceilings = ceilings;
        this.endgame = endgame;
        this.moves = moves;
        for (int way = 0; way < Directions.COUNT; way++) {
            for (int line = 0; line < PackedBoard.SIDE; line++) {
                int shift = LINE_BITS * line;
                long walls = lines(endgame.walls(), way) & (0xFFFFL << shift);
                for (long pattern : patterns(walls, shift)) {
                    effects[way][(line << LINE_BITS) | (int) (pattern >>> shift)] =
                            effect(lines(pattern, way), lines(walls, way), way, halves);
                }
            }
        }
    }

    /** Turns a board so that a move's lines are its rows, or back again. */
    private static long lines(long board, int way) {
        return way < 2 ? PackedBoard.transpose(board) : board;
    }

    private long[] patterns(long walls, int rowShift) {
        long[] patterns = {walls};
        int digits = endgame.goal();
        for (int shift = rowShift; shift < rowShift + LINE_BITS; shift += 4) {
            if (((walls >>> shift) & 1) == 0) {
                long[] longer = new long[patterns.length * digits];
                for (int index = 0; index < longer.length; index++) {
                    longer[index] = patterns[index / digits] | ((long) (index % digits) << shift);
                }
                patterns = longer;
            }
        }
        return patterns;
    }

    private long effect(long line, long walls, int way, HalfBoards halves) {
        long slid = moves.slide(line, way);
        long made = PackedBoard.cellsHolding(slid, endgame.goal());
        if ((slid & walls) != walls || made != 0 || passesCeilings(slid)) {
            return STOPPED + ((made & endgame.targets()) != 0 ? HIT_TARGET : 0);
        }
        return halves.code(slid) + (slid == line ? 0 : MOVED);
    }

    private boolean passesCeilings(long board) {
        for (int shift = 0; shift < Long.SIZE; shift += 4) {
            if (((board >>> shift) & 0xF) > ((ceilings >>> shift) & 0xF)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int slide(Batch batch, int way) {
        long[] table = effects[way];
        long[] found = batch.slidCodes;
        for (int index = 0; index < batch.count; index++) {
            long lines = lines(batch.boards[index], way);
            found[index] = table[(char) lines]
                    + table[0x10000 | (char) (lines >>> 16)]
                    + table[0x20000 | (char) (lines >>> 32)]
                    + table[0x30000 | (char) (lines >>> 48)];
        }
        int listed = 0;
        for (int index = 0; index < batch.count; index++) {
            long effect = found[index];
            if ((effect & (STOPPED - HIT_TARGET)) != 0
                    && endgame.next(moves, batch.boards[index], way) == Subgame.END) {
                batch.best[index] = 1;
            }
            found[listed] = effect & CODE;
            batch.origins[listed] = index;
            // The move is kept if it moved a line and stopped none. A branch here would be guessed wrong too often.
            listed += (int) (((MOVED - 1 - effect) & (effect - HIT_TARGET)) >>> 63);
        }
        return listed;
    }
}
