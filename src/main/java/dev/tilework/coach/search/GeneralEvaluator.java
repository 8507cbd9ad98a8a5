package dev.tilework.coach.search;

import dev.tilework.coach.board.FlatBoard;

/**
 * The general evaluator. It rates a board from 0 to 100 by how orderly it is: few tiles, lines that run one way, and
 * neighbours that are close in value. The figure ranks moves; it is not points.
 */
final class GeneralEvaluator {
    static final float BEST = 100;

    private static final float POWER = 2.8f;
    private static final float DISORDER = 2;
    private static final float ROUGHNESS = 0.6f;
    private static final float CROWDING = 10;
    private static final float TOLERANCE = 5;

    private final FlatBoard boards;
    private final float[] weights;
    private final float tolerance;

    GeneralEvaluator(FlatBoard boards, int topExponent) {
        this.boards = boards;
        weights = new float[Byte.MAX_VALUE];
        for (int exponent = 1; exponent < Math.min(weights.length, topExponent + Deepening.MAX_DEPTH + 8); exponent++) {
            weights[exponent] = (float) Math.pow(exponent, POWER);
        }
        tolerance = TOLERANCE * (weights[topExponent] + CROWDING * boards.cells() / 4);
    }

    float rate(byte[] board) {
        float untidiness = 0;
        for (byte exponent : board) {
            untidiness += exponent == 0 ? 0 : CROWDING + weights[exponent];
        }
        untidiness += ofLines(board, boards.lines(0)) + ofLines(board, boards.lines(2));
        return BEST * tolerance / (tolerance + untidiness);
    }

    private float ofLines(byte[] board, int[][] lines) {
        float sum = 0;
        for (int[] line : lines) {
            float rises = 0;
            float falls = 0;
            float previous = weights[board[line[0]]];
            for (int place = 1; place < line.length; place++) {
                float weight = weights[board[line[place]]];
                float step = weight - previous;
                rises += step > 0 ? step : 0;
                falls += step < 0 ? -step : 0;
                previous = weight;
            }
            sum += DISORDER * (rises < falls ? rises : falls) + ROUGHNESS * (rises + falls);
        }
        return sum;
    }
}
