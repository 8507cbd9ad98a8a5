package dev.tilework.coach.network;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.twenty48.Rules;
import java.util.SplittableRandom;

/** Deals tiles as the classic rules do. */
final class NewTiles {
    private NewTiles() {}

    static long add(PackedBoard moves, long slid, SplittableRandom random) {
        return moves.withNewTile(slid, Rules.CLASSIC.chanceOfFour(), random);
    }
}
