package dev.tilework.coach.exact;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;
import java.util.Arrays;

/**
 * The solver's inner loops, each over a batch of boards. A turn is taken in two halves, the new tile and the slide:
 * many slid boards are dealt the same board, whose slides are then tried only once.
 */
final class LayerSteps {
    private final Subgame subgame;
    private final PackedBoard moves;
    private final HalfBoards halves;

    LayerSteps(Subgame subgame, PackedBoard moves, HalfBoards halves) {
        this.subgame = subgame;
        this.moves = moves;
        this.halves = halves;
    }

    /** Marks the boards that a new tile of this exponent makes. */
    void markDealt(long[] slid, int count, int exponent, Layer dealt, long[] marks) {
        for (int index = 0; index < count; index++) {
            long code = halves.code(slid[index]);
            for (long empty = moves.emptyCells(slid[index]); empty != 0; empty &= empty - 1) {
                Layer.mark(marks, dealt.rank(code + exponent * halves.codeOfTwo(empty)));
            }
        }
    }

    /** Marks the boards that the moves make. */
    void markSlid(long[] dealt, int count, Layer slid, long[] marks) {
        for (int way = 0; way < Directions.COUNT; way++) {
            for (int index = 0; index < count; index++) {
                long next = subgame.next(moves, dealt[index], way);
                if (next != Subgame.NO_MOVE && next != Subgame.END) {
                    Layer.mark(marks, slid.rank(halves.code(next)));
                }
            }
        }
    }

    /** Gives each dealt board the value of its best move. */
    void valueDealt(long[] dealt, int count, Layer slid, float[] values, int firstIndex) {
        Arrays.fill(values, firstIndex, firstIndex + count, 0);
        for (int way = 0; way < Directions.COUNT; way++) {
            for (int index = 0; index < count; index++) {
                long next = subgame.next(moves, dealt[index], way);
                if (next != Subgame.NO_MOVE) {
                    float value = subgame.gain(moves, dealt[index], way, next)
                            + (next == Subgame.END ? 0 : slid.value(halves.code(next)));
                    values[firstIndex + index] = Math.max(values[firstIndex + index], value);
                }
            }
        }
    }

    /** Gives each slid board the mean value of what it may be dealt. An empty layer is past the cut-off, and worth 0. */
    void valueSlid(long[] slid, int count, Layer withTwo, Layer withFour, float[] values, int firstIndex) {
        double four = subgame.chanceOfFour();
        double gainOfFour = subgame.gainOfFour();
        boolean anyTwos = withTwo.size() > 0;
        boolean anyFours = withFour.size() > 0;
        for (int index = 0; index < count; index++) {
            long code = halves.code(slid[index]);
            long cells = moves.emptyCells(slid[index]);
            double twos = 0;
            double fours = 0;
            for (long empty = cells; empty != 0; empty &= empty - 1) {
                long two = halves.codeOfTwo(empty);
                twos += anyTwos ? withTwo.value(code + two) : 0;
                fours += anyFours ? withFour.value(code + 2 * two) : 0;
            }
            values[firstIndex + index] =
                    (float) (((1 - four) * twos + four * fours) / Long.bitCount(cells) + four * gainOfFour);
        }
    }
}
