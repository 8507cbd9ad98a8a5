package dev.tilework.coach.review;

import dev.tilework.grid.Direction;
import java.util.List;
import java.util.Locale;

/**
 * Something that a player can see on the board, and that is true of a played move but not of the best one. "After" a
 * move means once it has slid, before its new tile. Neighbours share an edge.
 */
public sealed interface Reason {
    /** A reason that speaks of one tile. */
    sealed interface OfTile extends Reason {
        long tile();

        @Override
        default List<Long> tiles() {
            return List.of(tile());
        }
    }

    /** A reason that speaks of two tiles. */
    sealed interface OfTwoTiles extends Reason {
        long smaller();

        long larger();

        @Override
        default List<Long> tiles() {
            return List.of(smaller(), larger());
        }
    }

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
    record LeavesCorner(long tile) implements OfTile {}

    /**
     * The played move pulls this large tile off the outer line that the player builds along, and the best one does not.
     *
     * @param side where the line is, as in {@link OpensEdge}
     */
    record LiftsLine(long tile, Direction side) implements OfTile {}

    /** After the best move the largest tile is in a corner. After the played one it is not, and it was not pulled out. */
    record MissesCorner(long tile) implements OfTile {}

    /**
     * With this chance the new tile leaves only moves that shift {@code tile}, which is one of the largest. After the
     * best move the chance is {@code bestChance}, which is clearly less and may be 0.
     */
    record RisksForcedMove(long tile, double chance, double bestChance) implements OfTile {}

    /**
     * The played move leaves a gap in the outer row or column that holds the largest tile in its corner, and after the
     * best move that line is full.
     *
     * @param side where the line is: {@code DOWN} for the bottom row, {@code LEFT} for the left column
     */
    record OpensEdge(Direction side) implements Reason {}

    /** The played move shifts this large tile further from the largest tile's corner. The best one leaves it in place. */
    record ShiftsTile(long tile) implements OfTile {}

    /** After the played move the tiles of this value are further from the player's corner than after the best one. */
    record Strays(long tile) implements OfTile {}

    /**
     * After the played move the smaller tile is the larger one's neighbour on the way to the player's corner. After the
     * best move no tile of the larger size is blocked so.
     */
    record BreaksOrder(long smaller, long larger) implements OfTwoTiles {}

    /** These tiles were neighbours, and still are after the best move. After the played one both are there, but apart. */
    record Splits(long smaller, long larger) implements OfTwoTiles {}

    /** The best move makes these tiles neighbours, one half the other. After the played one both are there, but apart. */
    record MissesLink(long smaller, long larger) implements OfTwoTiles {}

    /** The best move merges two of this tile. The played one does not. */
    record MissesMerge(long tile) implements OfTile {}

    /**
     * After the best move two of this tile are in line to merge. The played one does not merge two, and leaves none in
     * line.
     */
    record MissesPair(long tile) implements OfTile {}

    /**
     * After the best move, three more slides could make this tile, if no new tile got in the way. The played move does not
     * make one so large, nor could three more slides after it.
     */
    record MissesCascade(long made) implements Reason {}

    /** After the played move this many pairs of neighbours are equal or one is twice the other; after the best, more. */
    record PartsLikeTiles(int pairs, int bestPairs) implements Reason {}

    /**
     * After the played move a {@code smaller} tile is shut in: all its neighbours are at least {@code larger}, which is
     * four times its size or more, and one is just that. After the best move no such small tile is shut in.
     */
    record Buries(long smaller, long larger) implements OfTwoTiles {}

    /** After the played move one slide can merge this many pairs at most, and after the best move more. */
    record LeavesFewerPairs(int pairs, int bestPairs) implements Reason {}

    /** The played move leaves this many cells empty, six at most, and the best one leaves more. */
    record LeavesLessRoom(int empty, int bestEmpty) implements Reason {}

    /** Returns the values of the tiles that the reason speaks of, the smaller first. */
    default List<Long> tiles() {
        return List.of();
    }

    /** Returns a short name for the kind of reason, such as {@code risks-losing}. */
    default String code() {
        return getClass().getSimpleName().replaceAll("(?<=.)(?=\\p{Lu})", "-").toLowerCase(Locale.ROOT);
    }
}
