package dev.tilework.coach.network;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.twenty48.Rules;
import java.util.SplittableRandom;

/** Deals tiles as the classic rules do. */
final class NewTiles {
    private NewTiles() {}

    static long add(PackedBoard moves, long slid, SplittableRandom random) {
        long empty = moves.emptyCells(slid);
        for (int skip = random.nextInt(Long.bitCount(empty)); skip > 0; skip--) {
            empty &= empty - 1;
        }
        return slid | (Long.lowestOneBit(empty) << (random.nextDouble() < Rules.CLASSIC.chanceOfFour() ? 1 : 0));
    }
}
