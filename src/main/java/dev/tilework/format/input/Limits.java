package dev.tilework.format.input;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.job.Progress;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;

/** The limits on what is read from outside. */
public final class Limits {
    public static final int BYTES = 64 << 20;
    public static final int MOVES = 5_000_000;
    public static final int PIXELS = 50_000_000;
    public static final int JSON_DEPTH = 16;
    public static final int TILE_EXPONENT = 30;

    /** Our own replays may start where play has gone past the limit on tiles, and no play gets this far. */
    public static final long START_TILE = 1L << 40;

    /** Anything but a replay is a board or a save, and none of those comes near this many characters. */
    public static final int BOARD_CHARACTERS = 1_000_000;

    private static final long SCORE = 1_000_000_000_000_000L;

    /** How many moves are read between two reports of progress. */
    public static final int STEPS_UNWATCHED = 8192;

    private Limits() {}

    public static void checkMoves(long moves) throws Refusal {
        if (moves > MOVES) {
            throw new Refusal(Code.TOO_MANY_MOVES);
        }
    }

    public static Size size(long rows, long columns) throws Refusal {
        if (Math.max(rows, columns) > Board.MAX_SIDE) {
            throw rows > Board.MAX_SIDE
                    ? new Refusal(Code.TOO_MANY_ROWS, rows)
                    : new Refusal(Code.TOO_MANY_COLUMNS, columns);
        }
        if (Math.min(rows, columns) < Board.MIN_SIDE) {
            throw new Refusal(Code.BOARD_TOO_SMALL, rows, columns);
        }
        return new Size((int) rows, (int) columns);
    }

    /** Puts the tile that the text names on the board; 0 leaves the cell empty. */
    public static Board place(Board board, Cell cell, String text) throws Refusal {

        String digits = text.replaceFirst("^0+(?=\\d)", "");
        if (!digits.matches("\\d+")) {
            throw new Refusal(Code.NOT_A_NUMBER, Problem.quote(text), Problem.place(cell));
        }
        if (digits.length() > 10 || Long.parseLong(digits) > 1L << TILE_EXPONENT) {
            throw new Refusal(Code.TILE_TOO_LARGE, Problem.quote(text), Problem.place(cell));
        }
        long value = Long.parseLong(digits);
        if (value == 1 || Long.bitCount(value) > 1) {
            throw new Refusal(Code.NOT_A_TILE, Problem.quote(text), Problem.place(cell));
        }
        return value == 0 ? board : board.with(new Tile(cell, value));
    }

    public static long score(String text) throws Refusal {
        if (!text.matches("\\d{1,18}") || Long.parseLong(text) > SCORE) {
            throw new Refusal(Code.BAD_SCORE, Problem.quote(text));
        }
        return Long.parseLong(text);
    }

    /** Reports on every {@link #STEPS_UNWATCHED}th step of a long read, and refuses to go on if told to stop. */
    public static void checkWanted(Progress progress, long step, double share) throws Refusal {
        if (step > 0 && step % STEPS_UNWATCHED == 0 && !progress.advance(Math.min(1, share))) {
            throw new Refusal(Code.STOPPED);
        }
    }
}
