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
 * easily led astray by boards that they never make; the master's knows what good order is. Both have a say in how the
 * moves compare, and the level's alone in how the position stands.
 */
final class Prospects {
    private static final double MASTERS_SAY = 0.6;

    /** People rely on their corner more than the networks' players do. These are shares of a board's worth. */
    private static final double CORNER_WORTH = 0.15;

    private static final double SHUNNED_COST = 0.08;

    /** With at most this many cells empty, the search looks past a second new tile. */
    private static final int TIGHT = 3;

    /** More 4s make a player's game harder: at one in two, model players score about a quarter less. */
    private static final double LEVEL_LOST_PER_FOURS = 0.65;

    private final PackedBoard boards;
    private final LevelNetwork own;
    private final Home home;
    private final double ease;
    private final Lookahead comparing;
    private final Lookahead standing;

    Prospects(PackedBoard boards, LevelNetwork own, LevelNetwork master, Rules rules, Home home) {
        this.boards = boards;
        this.own = own;
        this.home = home;
        ease = 1 - LEVEL_LOST_PER_FOURS * (rules.chanceOfFour() - Rules.CLASSIC.chanceOfFour());
        Lifespan blend = own.blendedWith(master, MASTERS_SAY);
        comparing = new Lookahead(
                boards,
                (slid, sum) -> blend.logMoves(slid, sum) + ((slid & 0xF) == Mind.top(slid) ? CORNER_WORTH : 0),
                rules.chanceOfFour());
        standing = new Lookahead(boards, own.lifespan(), rules.chanceOfFour());
    }

    /** Returns what a legal move is worth. Only the ratios between one position's moves mean anything. */
    double worth(Board board, Direction move) {
        long packed = home.packed(board);
        int tiles = Long.bitCount(boards.emptyCells(packed)) <= TIGHT ? 2 : 1;
        double worth = comparing.moves(boards.slide(packed, home.way(move)), PackedBoard.sum(packed), tiles);
        return move == home.shunned() ? worth * (1 - SHUNNED_COST) : worth;
    }

    /** Returns how many more moves the level's network expects after a legal move. */
    double movesAfter(Board board, Direction move) {
        long packed = home.packed(board);
        long slid = boards.slide(packed, home.way(move));
        int sum = PackedBoard.sum(packed);
        // The plain verdict is rough, and the searched one too hopeful, since it takes the next move to be the best.
        return (standing.moves(slid, sum, 0) + standing.moves(slid, sum, 1)) / 2;
    }

    double chance(Board board, Level.Rated level, long goal, double moves) {
        return own.chance(
                Level.Rated.LADDER.place(ease * level.score()), goal, PackedBoard.sum(home.packed(board)), moves);
    }
}
