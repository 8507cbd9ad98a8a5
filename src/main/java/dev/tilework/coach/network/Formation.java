package dev.tilework.coach.network;

import dev.tilework.coach.board.PackedBoard;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A way in which experts hold five or six large tiles still while they make a new 512. Each has a {@link Digest}. In a
 * drawing of the top rows, {@code o} is the smallest held tile, {@code #} a larger one, and {@code *} a target cell.
 */
public enum Formation {
    ROW_OF_SIX("#### #o*. .*.."),
    BLOCK_OF_FIVE("###. #o*."),
    BLOCK_OF_SIX("###. ##o* ..*.");

    private final long walls;
    private final long smallest;
    private final long targets;

    Formation(String drawing) {
        smallest = cells(drawing, 'o');
        walls = (smallest | cells(drawing, '#')) * PackedBoard.MAX_EXPONENT;
        targets = cells(drawing, '*');
    }

    private static long cells(String drawing, char mark) {
        String cells = drawing.replace(" ", "");
        return IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == mark)
                .mapToLong(cell -> 1L << (4 * cell))
                .sum();
    }

    /** Returns the board of just the held tiles, which have the largest exponent so that they never merge. */
    public long walls() {
        return walls;
    }

    /** Returns the lowest bit of each target cell. */
    public long targets() {
        return targets;
    }

    /** Returns the lowest bit of the smallest held tile's cell. */
    long smallest() {
        return smallest;
    }

    String fileName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-') + ".bin";
    }
}
