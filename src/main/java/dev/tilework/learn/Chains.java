package dev.tilework.learn;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.grid.SplitMix;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;

/** Deals tidy 4x4 boards, built in the bottom left corner. */
final class Chains {
    private static final Size SIZE = new Size(4, 4);
    private static final int SMALL_VALUES = 3;

    private Chains() {}

    /**
     * Winds a chain from the corner, and drops small tiles onto it.
     *
     * @param chain the sum of its links, which are all different
     * @param tiles how many the board then holds
     */
    static Board deal(long chain, int tiles, long seed) {
        Board board = Board.empty(SIZE);
        for (long left = chain; left > 0; left -= Long.highestOneBit(left)) {
            board = board.with(new Tile(link(board.tiles().size()), Long.highestOneBit(left)));
        }
        for (long draw = 0; board.tiles().size() < tiles; draw += 2) {
            board = drop(
                    board,
                    SplitMix.below(seed, draw, SIZE.columns()),
                    2L << SplitMix.below(seed, draw + 1, SMALL_VALUES));
        }
        return board;
    }

    private static Cell link(int index) {
        int row = index / SIZE.columns();
        int along = index % SIZE.columns();
        return new Cell(SIZE.rows() - 1 - row, row % 2 == 0 ? along : SIZE.columns() - 1 - along);
    }

    private static Board drop(Board board, int column, long value) {
        for (int row = SIZE.rows() - 1; row >= 0; row--) {
            Cell cell = new Cell(row, column);
            if (board.valueAt(cell) == 0) {
                return board.with(new Tile(cell, value));
            }
        }
        return board;
    }
}
