package dev.tilework.coach.review;

import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.Locale;
import java.util.Optional;

/**
 * Something that a player can see on the board, and that is true of a played move but not of the best one. "After" a
 * move means once it has slid, before its new tile. Neighbours share an edge.
 */
public sealed interface Reason {
    /** The best move wins the race at once, and the played one does not. */
    record MissesWin() implements Reason {}

    /**
     * The game ends within {@code moves} moves, the played one included, whatever is played and whatever tiles come.
     * After the best move it can last longer.
     */
    record LosesByForce(int moves) implements Reason {}

    /**
     * With the best defence, the game ends within {@code moves} moves, the played one included, with this chance. After
     * the best move the chance is {@code bestChance}, which is clearly less and may be 0.
     */
    record RisksLosing(int moves, double chance, double bestChance) implements Reason {}

    /** The largest tile was in a corner. The played move pulls it out, and the best one does not. */
    record LeavesCorner(long tile) implements Reason {}

    /** After the best move the largest tile is in a corner. After the played one it is not, and it was not pulled out. */
    record MissesCorner(long tile) implements Reason {}

    /**
     * With this chance the new tile leaves only moves that shift {@code tile}, which is one of the largest. After the
     * best move the chance is {@code bestChance}, which is clearly less and may be 0.
     */
    record RisksForcedMove(long tile, double chance, double bestChance) implements Reason {}

    /**
     * The played move leaves a gap in the outer row or column that holds the largest tile in its corner, and after the
     * best move that line is full.
     *
     * @param side where the line is: {@code DOWN} for the bottom row, {@code LEFT} for the left column
     */
    record OpensEdge(Direction side) implements Reason {}

    /** The played move shifts this large tile further from the largest tile's corner. The best one leaves it in place. */
    record ShiftsTile(long tile) implements Reason {}

    /** These tiles were neighbours, and still are after the best move. After the played one both are there, but apart. */
    record Splits(long smaller, long larger) implements Reason {}

    /** The best move makes these tiles neighbours, one half the other. After the played one both are there, but apart. */
    record MissesLink(long smaller, long larger) implements Reason {}

    /** The best move merges two of this tile. The played one does not, and leaves no two of them in line to merge. */
    record MissesMerge(long tile) implements Reason {}

    /**
     * After the best move two of this tile are in line to merge. The played one does not merge two, and leaves none in
     * line.
     */
    record MissesPair(long tile) implements Reason {}

    /**
     * After the played move a {@code small} tile is shut in: all its neighbours are at least {@code large}, which is
     * four times its size or more, and one is just that. After the best move no such small tile is shut in.
     */
    record Buries(long small, long large) implements Reason {}

    /** The played move leaves this many cells empty, three at most, and the best one leaves more. */
    record LeavesLessRoom(int empty, int bestEmpty) implements Reason {}

    /** Returns a short name for the kind of reason, such as {@code risks-losing}. */
    default String code() {
        return getClass().getSimpleName().replaceAll("(?<=.)(?=\\p{Lu})", "-").toLowerCase(Locale.ROOT);
    }

    /** Returns the reason that says most about why one legal move was worse than another, if there is one. */
    static Optional<Reason> find(Board board, Rules rules, Direction played, Direction best) {
        if (played == best || !board.move(played).moved() || !board.move(best).moved()) {
            return Optional.empty();
        }
        MovePair moves = MovePair.of(board, rules, played, best);
        RiskReasons risks = new RiskReasons(moves);
        CornerReasons corners = new CornerReasons(moves);
        TileReasons tiles = new TileReasons(moves);
        return risks.missesWin()
                .or(risks::losesByForce)
                .or(risks::graveRisk)
                .or(corners::leavesCorner)
                .or(risks::forcedMove)
                .or(corners::missesCorner)
                .or(tiles::amongLargeTiles)
                .or(corners::shiftsTile)
                .or(corners::opensEdge)
                .or(risks::slightRisk)
                .or(tiles::amongSmallTiles)
                .or(risks::lessRoom);
    }
}
