package dev.tilework.format.input;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;

/** The limits on what is read from outside. */
public final class Limits {
    public static final int BYTES = 64 << 20;
    public static final int MOVES = 5_000_000;
    public static final int JSON_DEPTH = 16;
    public static final int TILE_EXPONENT = 30;

    /** Anything but a replay is a board or a save, and none of those comes near this many characters. */
    public static final int BOARD_CHARACTERS = 1_000_000;

    private static final long SCORE = 1_000_000_000_000_000L;

    private Limits() {}

    public static void checkMoves(long moves) throws Refusal {
        if (moves > MOVES) {
            throw new Refusal("The game has more moves than the limit of 5,000,000.");
        }
    }

    public static Size size(long rows, long columns) throws Refusal {
        if (Math.max(rows, columns) > Board.MAX_SIDE) {
            throw new Refusal(
                    "The board has {0}, and the limit is 8 rows and 8 columns.",
                    rows > Board.MAX_SIDE ? Phrase.of("{0} rows", rows) : Phrase.of("{0} columns", columns));
        }
        if (Math.min(rows, columns) < Board.MIN_SIDE) {
            throw new Refusal("A board needs at least 2 rows and 2 columns, and this one is {0}x{1}.", rows, columns);
        }
        return new Size((int) rows, (int) columns);
    }

    /** Puts the tile that the text names on the board; 0 leaves the cell empty. */
    public static Board place(Board board, Cell cell, String text) throws Refusal {
        Phrase where = Phrase.of("{0} in {1}", Refusal.quote(text), placeOf(cell));
        String digits = text.replaceFirst("^0+(?=\\d)", "");
        if (!digits.matches("\\d+")) {
            throw new Refusal("{0} is not a tile: a cell holds a power of two from 2 up, or 0 if it is empty.", where);
        }
        if (digits.length() > 10 || Long.parseLong(digits) > 1L << TILE_EXPONENT) {
            throw new Refusal("{0} is larger than the limit of 2^30 (1073741824).", where);
        }
        long value = Long.parseLong(digits);
        if (value == 1 || Long.bitCount(value) > 1) {
            throw new Refusal("{0} is not a tile: tiles are the powers of two from 2 up.", where);
        }
        return value == 0 ? board : board.with(new Tile(cell, value));
    }

    public static Phrase placeOf(Cell cell) {
        return Phrase.of("row {0}, column {1}", cell.row() + 1, cell.column() + 1);
    }

    public static long score(String text) throws Refusal {
        if (!text.matches("\\d{1,18}") || Long.parseLong(text) > SCORE) {
            throw new Refusal("The score, {0}, is not a whole number from 0 to 10^15.", Refusal.quote(text));
        }
        return Long.parseLong(text);
    }
}
