package dev.tilework.format;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;

/** The limits on what is read from outside. */
final class Limits {
    static final int BYTES = 64 << 20;
    static final int MOVES = 5_000_000;
    static final int JSON_DEPTH = 16;
    static final int TILE_EXPONENT = 30;

    /** Anything but a replay is a board or a save, and none of those comes near this many characters. */
    static final int BOARD_CHARACTERS = 1_000_000;

    private static final long SCORE = 1_000_000_000_000_000L;

    private Limits() {}

    static void checkMoves(long moves) throws Refusal {
        if (moves > MOVES) {
            throw new Refusal("The game has more moves than the limit of 5,000,000.");
        }
    }

    static Size size(long rows, long columns) throws Refusal {
        if (Math.max(rows, columns) > Board.MAX_SIDE) {
            throw new Refusal("The board has " + (rows > Board.MAX_SIDE ? rows + " rows" : columns + " columns")
                    + ", and the limit is 8 rows and 8 columns.");
        }
        if (Math.min(rows, columns) < Board.MIN_SIDE) {
            throw new Refusal(
                    "A board needs at least 2 rows and 2 columns, and this one is " + rows + "x" + columns + ".");
        }
        return new Size((int) rows, (int) columns);
    }

    /** Puts the tile that the text names on the board; 0 leaves the cell empty. */
    static Board place(Board board, Cell cell, String text) throws Refusal {
        String where = Refusal.quote(text) + " in row " + (cell.row() + 1) + ", column " + (cell.column() + 1);
        String digits = text.replaceFirst("^0+(?=\\d)", "");
        if (!digits.matches("\\d+")) {
            throw new Refusal(where + " is not a tile: a cell holds a power of two from 2 up, or 0 if it is empty.");
        }
        if (digits.length() > 10 || Long.parseLong(digits) > 1L << TILE_EXPONENT) {
            throw new Refusal(where + " is larger than the limit of 2^30 (1073741824).");
        }
        long value = Long.parseLong(digits);
        if (value == 1 || Long.bitCount(value) > 1) {
            throw new Refusal(where + " is not a tile: tiles are the powers of two from 2 up.");
        }
        return value == 0 ? board : board.with(new Tile(cell, value));
    }

    static long score(String text) throws Refusal {
        if (!text.matches("\\d{1,18}") || Long.parseLong(text) > SCORE) {
            throw new Refusal("The score, " + Refusal.quote(text) + ", is not a whole number from 0 to 10^15.");
        }
        return Long.parseLong(text);
    }
}
