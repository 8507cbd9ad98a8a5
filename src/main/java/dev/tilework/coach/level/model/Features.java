package dev.tilework.coach.level.model;

import dev.tilework.coach.board.PackedBoard;

/**
 * What the level networks see of a board: its rows, columns and squares, each pair of neighbours, and the sum of its
 * tiles. Pairs have weights of their own for each degree of crowding, since disorder costs more on a fuller board.
 */
final class Features {
    private static final int FOURS = 17;
    private static final int PAIRS = 24;
    private static final int CROWDINGS = 6;
    private static final int SUM_STEP = 16;
    private static final int SUM_STEPS = 2048;
    private static final int FIRST_PAIR = FOURS << 16;
    static final int FIRST_SUM = FIRST_PAIR + ((CROWDINGS * PAIRS) << 8);

    static final int COUNT = FOURS + PAIRS + 1;
    static final int WEIGHTS = FIRST_SUM + SUM_STEPS;

    private Features() {}

    /** Writes the places of the board's weights. The sum is given because no slide changes it. */
    static void pick(long board, int sum, int[] places) {
        long columns = PackedBoard.transpose(board);
        int crowding = Math.min(CROWDINGS - 1, Integer.bitCount(Math.max(0, sum - 32) / 64));
        int pairs = FIRST_PAIR + ((crowding * PAIRS) << 8);
        for (int line = 0; line < 8; line++) {
            int cells = (char) ((line < 4 ? board : columns) >>> (16 * (line & 3)));
            places[line] = (line << 16) | cells;
            for (int pair = 0; pair < 3; pair++) {
                places[FOURS + 3 * line + pair] = pairs + ((3 * line + pair) << 8) + ((cells >>> (4 * pair)) & 0xFF);
            }
        }
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                int cells = (int) (board >>> (16 * row + 4 * column));
                int square = 8 + 3 * row + column;
                places[square] = (square << 16) | (cells & 0xFF) | ((cells >>> 8) & 0xFF00);
            }
        }
        places[COUNT - 1] = FIRST_SUM + Math.min(SUM_STEPS - 1, sum / SUM_STEP);
    }
}
