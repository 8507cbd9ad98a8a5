package dev.tilework.coach.exact;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;
import java.util.Arrays;

/**
 * The solver's inner loops. A turn is taken in two halves, the new tile and the slide: many slid boards are dealt the
 * same board, whose slides are then tried only once.
 */
final class LayerSteps {
    private final Subgame subgame;
    private final PackedBoard moves;
    private final HalfBoards halves;
    private final Slider slider;

    LayerSteps(Plan plan, PackedBoard moves, HalfBoards halves) {
        this.subgame = plan.subgame();
        this.moves = moves;
        this.halves = halves;
        slider = subgame instanceof Endgame endgame
                ? new EndgameSlider(endgame, plan.ceilings(), moves, halves)
                : Slider.plain(subgame, moves, halves);
    }

    /** Marks the boards that a new tile of this exponent makes. */
    void markDealt(Batch slid, int exponent, Layer dealt) {
        int listed = 0;
        for (int index = 0; index < slid.count; index++) {
            long code = slid.codes[index];
            for (long empty = moves.emptyCells(slid.boards[index]); empty != 0; empty &= empty - 1) {
                slid.ranks[listed++] = dealt.rank(code + exponent * halves.codeOfTwo(empty));
            }
            if (listed >= Batch.CAPACITY) {
                slid.markRanks(listed);
                listed = 0;
            }
        }
        slid.markRanks(listed);
    }

    /** Marks the boards that the moves make. */
    void markSlid(Batch dealt, Layer slid) {
        for (int way = 0; way < Directions.COUNT; way++) {
            int listed = slider.slide(dealt, way);
            for (int move = 0; move < listed; move++) {
                dealt.ranks[move] = slid.rank(dealt.slidCodes[move]);
            }
            dealt.markRanks(listed);
        }
    }

    /** Gives each dealt board the value of its best move. */
    void valueDealt(Batch dealt, Layer slid, float[] values) {
        float[] best = dealt.best;
        Arrays.fill(best, 0, dealt.count, 0);
        for (int way = 0; way < Directions.COUNT; way++) {
            int listed = slider.slide(dealt, way);
            for (int move = 0; move < listed; move++) {
                dealt.worths[move] = dealt.gains[move] + slid.value(dealt.slidCodes[move]);
            }
            for (int move = 0; move < listed; move++) {
                int origin = dealt.origins[move];
                best[origin] = Math.max(best[origin], dealt.worths[move]);
            }
        }
        System.arraycopy(best, 0, values, dealt.first, dealt.count);
    }

    /** Gives each slid board the mean value of what it may be dealt. An empty layer is past the last, where no move is left. */
    void valueSlid(Batch slid, Layer withTwo, Layer withFour, float[] values) {
        double four = subgame.chanceOfFour();
        double gainOfFour = subgame.gainOfFour();
        boolean anyTwos = withTwo.size() > 0;
        boolean anyFours = withFour.size() > 0;
        for (int index = 0; index < slid.count; index++) {
            long code = slid.codes[index];
            long cells = moves.emptyCells(slid.boards[index]);
            double twos = 0;
            double fours = 0;
            for (long empty = cells; empty != 0; empty &= empty - 1) {
                long two = halves.codeOfTwo(empty);
                twos += anyTwos ? withTwo.value(code + two) : 0;
                fours += anyFours ? withFour.value(code + 2 * two) : 0;
            }
            values[slid.first + index] =
                    (float) (((1 - four) * twos + four * fours) / Long.bitCount(cells) + four * gainOfFour);
        }
    }
}
