package dev.tilework.coach.level;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.level.model.LevelNetwork;
import dev.tilework.coach.level.model.Lifespan;
import dev.tilework.coach.level.model.Lookahead;
import dev.tilework.coach.level.model.Mind;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;

/**
 * Weighs the moves of one position for a level. Its own network knows what a board is worth to such a player, but is
 * easily led astray by boards that they never make; the master's knows what good order is. Both have a say.
 */
final class Prospects {
    private static final double MASTERS_SAY = 0.6;

    /** People rely on their corner more than the networks' players do. These are shares of a board's worth. */
    private static final double CORNER_WORTH = 0.15;

    private static final double SHUNNED_COST = 0.08;

    /** Between moves that are all but equal, people expect the larger merge. This is for each doubling of its points. */
    private static final double MERGE_WORTH = 0.002;

    /** With at most this many cells empty, the search looks past a second new tile. */
    private static final int TIGHT = 3;

    private final PackedBoard boards;
    private final Home home;
    private final Lookahead comparing;

    Prospects(PackedBoard boards, LevelNetwork own, LevelNetwork master, Rules rules, Home home) {
        this.boards = boards;
        this.home = home;
        Lifespan blend = own.blendedWith(master, MASTERS_SAY);
        comparing = new Lookahead(
                boards,
                (slid, sum) -> blend.logMoves(slid, sum) + ((slid & 0xF) == Mind.top(slid) ? CORNER_WORTH : 0),
                rules.chanceOfFour());
    }

    /** Returns what a legal move is worth. Only the ratios between one position's moves mean anything. */
    double worth(Board board, Direction move) {
        long packed = home.packed(board);
        int tiles = Long.bitCount(boards.emptyCells(packed)) <= TIGHT ? 2 : 1;
        double worth = comparing.moves(boards.slide(packed, home.way(move)), PackedBoard.sum(packed), tiles);
        int doublings = Long.SIZE - Long.numberOfLeadingZeros(board.move(move).scoreDelta());
        return worth * (1 + MERGE_WORTH * doublings) * (move == home.shunned() ? 1 - SHUNNED_COST : 1);
    }
}
