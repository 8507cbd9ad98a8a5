package dev.tilework.learn;

import dev.tilework.coach.level.Corner;
import dev.tilework.coach.review.Habit;
import dev.tilework.grid.SplitMix;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.stream.LongStream;

/** A drill: a short game that ends in a tile, under the one {@link Rule} that trains a habit. */
public record Training(Habit habit, long tile) {
    /** How often a drill is to be won. */
    public static final int WINS = 3;

    /** From here on the chain fills so much of the board that less of it is left to make. */
    private static final long LONG_CHAIN = 4096;

    private static final int TILES_ON_AN_OPEN_BOARD = 8;
    private static final int TILES_ON_A_CROWDED_BOARD = 13;

    /** The board holds a few small tiles besides the one that is made. */
    private static final int LEFT_OVER = 12;

    /** Deals a start some fifty moves short of the tile. A rule for crowded boards gets a crowded one. */
    public Setup start(Corner corner, long seed) {
        boolean crowded = habit == Habit.KEEP_ROOM || habit == Habit.SLOW_DOWN;
        long chain = tile - (tile >= LONG_CHAIN ? 64 : 128);
        int tiles = crowded ? TILES_ON_A_CROWDED_BOARD : Math.max(TILES_ON_AN_OPEN_BOARD, Long.bitCount(chain) + 3);
        Rule rule = new Rule(habit, Mirror.DRAWN);
        return LongStream.iterate(0, deal -> deal + 1)
                .mapToObj(deal -> Chains.deal(chain, tiles, SplitMix.at(seed, deal)))
                .filter(board -> rule.soundMoves(board).size() > 1 && Rule.canMerge(board))
                .map(board -> new Mirror(corner).of(new Setup(Rules.CLASSIC, board)))
                .findFirst()
                .orElseThrow();
    }

    /** Returns how much of the way from a start to the tile a board has come. It is 1 only once the tile is made. */
    public double progress(Board start, Board now) {
        return now.topTile() >= tile
                ? 1
                : Math.min(0.95, (double) (sum(now) - sum(start)) / Math.max(LEFT_OVER, tile + LEFT_OVER - sum(start)));
    }

    String id() {
        return habit.code() + "." + tile;
    }

    private static long sum(Board board) {
        return board.tiles().stream().mapToLong(Tile::value).sum();
    }
}
