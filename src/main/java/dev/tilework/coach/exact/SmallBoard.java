package dev.tilework.coach.exact;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.board.Races;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.Locale;
import java.util.Optional;

/**
 * A whole game on a board of a few cells. A board's value is the points still to come.
 *
 * @param size at least as wide as it is tall
 * @param winning the exponent that ends a race, or 0
 */
record SmallBoard(Size size, boolean chainsMerges, double chanceOfFour, int exponents, int winning) implements Subgame {
    static final int MOST_CELLS = 9;

    /** No preset opens with more than two 4s. */
    private static final int OPENING_SUM = 8;

    /** Returns the game that goes on from a board, or nothing if it has too many cells or too large a tile to pack. */
    static Optional<SmallBoard> from(Board board, Rules rules) {
        Size size = board.size();
        if (size.cells() > MOST_CELLS || board.topTile() > 1L << PackedBoard.MAX_EXPONENT) {
            return Optional.empty();
        }
        // A game ends before its sum passes a multiple of the period, so the tiles that can appear are known. A board
        // that was set up can hold, and make, larger ones than a game from the start.
        long period = period(size);
        long exponents = period - 1;
        for (long tile = period; tile <= board.topTile() << size.cells(); tile *= 2) {
            exponents |= sumUpTo(board, tile) >= tile ? tile : 0;
        }
        if (exponents >= 2L << PackedBoard.MAX_EXPONENT) {
            return Optional.empty();
        }
        return Optional.of(new SmallBoard(
                new Size(Math.min(size.rows(), size.columns()), Math.max(size.rows(), size.columns())),
                rules.chainsMerges(),
                rules.chanceOfFour(),
                (int) exponents,
                Races.winningExponent(board, rules)));
    }

    private static long sumUpTo(Board board, long tile) {
        return board.tiles().stream()
                .mapToLong(Tile::value)
                .filter(value -> value <= tile)
                .sum();
    }

    /** Just short of a multiple of this sum, the tiles are all different and fill the board. */
    private static int period(Size size) {
        return 4 << size.cells();
    }

    @Override
    public String name() {
        return String.format(
                Locale.ROOT,
                "%s-%s-%.0f-%04x-%d",
                size,
                chainsMerges ? "chained" : "once",
                100 * chanceOfFour,
                exponents,
                winning);
    }

    @Override
    public long walls() {
        return 0;
    }

    /** Of a board's mirror images and turns, which all have one value, the tables hold only the least. */
    @Override
    public long next(PackedBoard moves, long board, int way) {
        long slid = moves.slide(board, way);
        if (slid == board) {
            return NO_MOVE;
        }
        if (winning != 0 && PackedBoard.cellsHolding(slid, winning) != 0) {
            return END;
        }
        long least = leastImage(slid);
        return size.rows() == size.columns() ? Math.min(least, leastImage(PackedBoard.transpose(slid))) : least;
    }

    private long leastImage(long board) {
        long mirrored = PackedBoard.mirror(board) >>> (4 * (PackedBoard.SIDE - size.columns()));
        int spareRows = 16 * (PackedBoard.SIDE - size.rows());
        return Math.min(
                Math.min(board, PackedBoard.flip(board) >>> spareRows),
                Math.min(mirrored, PackedBoard.flip(mirrored) >>> spareRows));
    }

    @Override
    public float gain(PackedBoard moves, long board, int way, long next) {
        return moves.points(board, way);
    }

    /** Chained merging is scored from the board, where a 4 is worth 4 however it came. */
    @Override
    public float gainOfFour() {
        return chainsMerges ? 4 : 0;
    }

    /** Larger tiles than a new game can make belong to a position that was set up, and has no opening. */
    @Override
    public int openingSum() {
        return exponents < period(size) ? OPENING_SUM : 0;
    }

    @Override
    public int lastSum(int firstSum) {
        return (firstSum / period(size) + 1) * period(size);
    }

    @Override
    public Cost costPerRank(int sum) {
        return new Cost(5e-9, size.rows() == size.columns() ? 0.055 : 0.11);
    }
}
