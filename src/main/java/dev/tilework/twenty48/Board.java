package dev.tilework.twenty48;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable 2048 board of 2 to 8 rows and columns. Boards with the same tiles in the same places are equal. */
public final class Board {
    /** The fewest rows or columns. */
    public static final int MIN_SIDE = 2;

    /** The most rows or columns. */
    public static final int MAX_SIDE = 8;

    /** Low enough that no sum of tiles, and no score, overflows a {@code long}. */
    private static final int MAX_GIVEN_EXPONENT = 50;

    private final Size size;
    private final byte[] exponents;

    Board(Size size, byte[] exponents) {
        this.size = size;
        this.exponents = exponents;
    }

    /**
     * Makes a board without tiles.
     *
     * @throws IllegalArgumentException if a side is not from 2 to 8
     */
    public static Board empty(Size size) {
        if (Math.min(size.rows(), size.columns()) < MIN_SIDE || Math.max(size.rows(), size.columns()) > MAX_SIDE) {
            throw new IllegalArgumentException("A board has 2 to 8 rows and 2 to 8 columns, not " + size + ".");
        }
        return new Board(size, new byte[size.cells()]);
    }

    /**
     * Reads the form that {@link #toString()} gives: rows split by {@code /}, cells by spaces or commas, 0 for empty.
     *
     * @throws IllegalArgumentException with a message that names the cause and its place
     */
    public static Board parse(String text) {
        return BoardText.parse(text);
    }

    /** {@return whether a board may be given this tile: a power of two from 2 to 2^50} */
    static boolean isTile(long value) {
        return value >= 2 && Long.bitCount(value) == 1 && value <= 1L << MAX_GIVEN_EXPONENT;
    }

    /** {@return the rows and columns} */
    public Size size() {
        return size;
    }

    /** {@return the value of the tile on a cell, or 0 if it is empty} */
    public long valueAt(Cell cell) {
        return valueOf(exponents[indexOf(cell)]);
    }

    /** {@return the value of the largest tile, or 0 if there is none} */
    public long topTile() {
        int top = 0;
        for (byte exponent : exponents) {
            top = Math.max(top, exponent);
        }
        return valueOf(top);
    }

    /** {@return the tiles in reading order} */
    public List<Tile> tiles() {
        List<Tile> tiles = new ArrayList<>();
        for (int index = 0; index < exponents.length; index++) {
            if (exponents[index] != 0) {
                tiles.add(new Tile(size.cellAt(index), valueOf(exponents[index])));
            }
        }
        return List.copyOf(tiles);
    }

    /** {@return this board with a tile put on its cell, in place of whatever was there} */
    public Board with(Tile tile) {
        if (!isTile(tile.value())) {
            throw new IllegalArgumentException(tile.value() + " is not a tile.");
        }
        byte[] changed = exponents.clone();
        changed[indexOf(tile.cell())] = (byte) Long.numberOfTrailingZeros(tile.value());
        return new Board(size, changed);
    }

    /** Slides every tile as far as it goes and merges equal pairs once. It adds no tile: {@link Game} does. */
    public MoveResult move(Direction direction) {
        return Slide.of(this, direction, null);
    }

    /** {@return whether any move would change the board} */
    public boolean canMove() {
        int columns = size.columns();
        for (int index = 0; index < exponents.length; index++) {
            boolean meetsLeft = index % columns > 0 && interact(exponents[index], exponents[index - 1]);
            if (meetsLeft || (index >= columns && interact(exponents[index], exponents[index - columns]))) {
                return true;
            }
        }
        return false;
    }

    private static boolean interact(byte one, byte other) {
        return one == other ? one != 0 : one == 0 || other == 0;
    }

    int emptyCount() {
        int count = 0;
        for (byte exponent : exponents) {
            count += exponent == 0 ? 1 : 0;
        }
        return count;
    }

    Cell emptyCell(int rank) {
        int passed = 0;
        for (int index = 0; ; index++) {
            if (exponents[index] == 0 && passed++ == rank) {
                return size.cellAt(index);
            }
        }
    }

    byte exponentAt(int index) {
        return exponents[index];
    }

    private int indexOf(Cell cell) {
        if (!size.contains(cell)) {
            throw new IllegalArgumentException(cell + " is not on a " + size + " board.");
        }
        return size.indexOf(cell);
    }

    private static long valueOf(int exponent) {
        return exponent == 0 ? 0 : 1L << exponent;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && Arrays.equals(exponents, board.exponents)
                && size.columns() == board.size.columns();
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(exponents) + size.columns();
    }

    /** {@return the board on one line, such as {@code 2 0/0 4}} */
    @Override
    public String toString() {
        return BoardText.format(this);
    }
}
