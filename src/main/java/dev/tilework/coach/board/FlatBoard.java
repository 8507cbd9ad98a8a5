package dev.tilework.coach.board;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;

/** Moves for boards of any size and preset, held as arrays of exponents, with no allocation. */
public final class FlatBoard {
    private final int cells;
    private final boolean chains;

    /** For each way, each line's cells, starting from the side moved towards. */
    private final int[][][] lines = new int[Directions.COUNT][][];

    public FlatBoard(Size size, Rules rules) {
        cells = size.cells();
        chains = rules.chainsMerges();
        int way = 0;
        for (Direction direction : Direction.values()) {
            lines[way++] = linesTowards(direction, size);
        }
    }

    private static int[][] linesTowards(Direction direction, Size size) {
        boolean vertical = direction.rowStep() != 0;
        int length = vertical ? size.rows() : size.columns();
        int[][] lines = new int[size.cells() / length][length];
        for (int line = 0; line < lines.length; line++) {
            for (int place = 0; place < length; place++) {
                int along = direction.rowStep() + direction.columnStep() < 0 ? place : length - 1 - place;
                lines[line][place] = size.indexOf(vertical ? new Cell(along, line) : new Cell(line, along));
            }
        }
        return lines;
    }

    public static byte[] exponents(Board board) {
        byte[] exponents = new byte[board.size().cells()];
        for (Tile tile : board.tiles()) {
            exponents[board.size().indexOf(tile.cell())] = (byte) Long.numberOfTrailingZeros(tile.value());
        }
        return exponents;
    }

    public static int top(byte[] board) {
        int top = 0;
        for (byte exponent : board) {
            top = Math.max(top, exponent);
        }
        return top;
    }

    public static int emptyCount(byte[] board) {
        int empty = 0;
        for (byte exponent : board) {
            empty += exponent == 0 ? 1 : 0;
        }
        return empty;
    }

    public int cells() {
        return cells;
    }

    public int[][] lines(int way) {
        return lines[way];
    }

    /** Writes the moved board into the second array, and returns whether it differs. */
    public boolean move(byte[] board, int way, byte[] into) {
        boolean moved = false;
        for (int[] line : lines[way]) {
            boolean changed = slide(board, line, into);
            moved |= changed;
            while (changed && chains) {
                changed = slide(into, line, into);
            }
        }
        return moved;
    }

    private static boolean slide(byte[] board, int[] line, byte[] into) {
        boolean changed = false;
        int filled = 0;
        byte mergeable = 0;
        for (int place = 0; place < line.length; place++) {
            byte exponent = board[line[place]];
            into[line[place]] = 0;
            if (exponent != 0 && exponent == mergeable) {
                into[line[filled - 1]]++;
                mergeable = 0;
                changed = true;
            } else if (exponent != 0) {
                changed |= filled != place;
                into[line[filled++]] = exponent;
                mergeable = exponent;
            }
        }
        return changed;
    }
}
