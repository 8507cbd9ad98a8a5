package dev.tilework.coach.level.model;

import dev.tilework.coach.board.PackedBoard;

/** What a person sees at a glance in a board that has slid: how much room it has, and how orderly it is. */
public final class Glance {
    private static final int LINES = 1 << 16;
    private static final float RISE_COST = 0.12f;
    private static final float STEP_COST = 0.1f;
    private static final float PAIR_WORTH = 0.7f;
    private static final float CORNER_WORTH = 1.5f;

    /** The disorder of a line whose tiles should fall from its first cell. */
    private final float[] falling = new float[LINES];

    /** The disorder of a line whose tiles may fall either way. */
    private final float[] eitherWay = new float[LINES];

    private final float[] room = new float[LINES];

    public Glance() {
        for (int line = 0; line < LINES; line++) {
            float rises = 0;
            float falls = 0;
            float steps = 0;
            for (int place = 0; place < PackedBoard.SIDE; place++) {
                int tile = (line >>> (4 * place)) & 0xF;
                room[line] += tile == 0 ? 0.5f : 0;
                if (place > 0) {
                    int nearer = (line >>> (4 * place - 4)) & 0xF;
                    rises += RISE_COST * Math.max(0, tile - nearer) * tile;
                    falls += RISE_COST * Math.max(0, nearer - tile) * nearer;
                    steps += tile == 0 || nearer == 0 ? 0 : STEP_COST * Math.abs(tile - nearer);
                    room[line] += tile != 0 && tile == nearer ? PAIR_WORTH : 0;
                }
            }
            falling[line] = rises + steps;
            eitherWay[line] = Math.min(rises, falls) + steps;
        }
    }

    double liking(long slid, Style style) {
        long columns = PackedBoard.transpose(slid);
        double space = 0;
        double disorder = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 16) {
            char row = (char) (slid >>> shift);
            char column = (char) (columns >>> shift);
            space += room[row] + room[column];
            disorder += (shift == 0 ? falling[row] : eitherWay[row]) + falling[column];
        }
        int top = Mind.top(slid);
        disorder += (slid & 0xF) == top ? 0 : CORNER_WORTH * top;
        return style.greed() * space - style.order() * disorder;
    }
}
