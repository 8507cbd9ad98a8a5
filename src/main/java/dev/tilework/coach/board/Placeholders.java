package dev.tilework.coach.board;

import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Several equal huge tiles in a corner of a 4x4 board. Experts write these for tiles that are only in the way, and never
 * mean them to merge.
 *
 * @param filledIn the board with a chain of different tiles in their place, the largest in the corner
 * @param smallest the smallest tile of that chain, which is the one that play is to make
 */
public record Placeholders(Board filledIn, long smallest) {
    private static final long SMALLEST_VALUE = 8192;
    private static final int FEWEST = 3;
    private static final long USUAL_GOAL = 512;

    /** A chain runs row by row, but through a block of six it winds, so that each tile touches the next. */
    private static final long BLOCK = 0x0111_0111L;

    private static final List<Integer> PATH_THROUGH_BLOCK = List.of(0, 4, 5, 1, 2, 6);

    public static Optional<Placeholders> on(Board board) {
        long top = board.topTile();
        if (top < SMALLEST_VALUE || !board.size().equals(PackedBoard.FULL_SIZE)) {
            return Optional.empty();
        }
        List<Tile> equal =
                board.tiles().stream().filter(tile -> tile.value() == top).toList();
        if (equal.size() < FEWEST) {
            return Optional.empty();
        }
        long cells = equal.stream().mapToLong(Placeholders::bitOf).sum();
        Symmetry upright = Collections.min(Symmetry.ALL, Comparator.comparingLong(turn -> turn.board(cells)));
        long smallest = Math.max(
                USUAL_GOAL,
                2
                        * board.tiles().stream()
                                .mapToLong(Tile::value)
                                .filter(value -> value < top)
                                .max()
                                .orElse(0));
        if (!fillTheTopLeftCorner(upright.board(cells)) || smallest > SMALLEST_VALUE) {
            return Optional.empty();
        }
        Board filledIn = Board.empty(board.size());
        for (Tile tile : board.tiles()) {
            filledIn = tile.value() < top ? filledIn.with(tile) : filledIn;
        }
        long value = smallest << equal.size();
        for (Tile tile : equal.stream()
                .sorted(Comparator.comparingLong(
                        tile -> placeInChain(upright.board(bitOf(tile)), upright.board(cells))))
                .toList()) {
            value /= 2;
            filledIn = filledIn.with(new Tile(tile.cell(), value));
        }
        return Optional.of(new Placeholders(filledIn, smallest));
    }

    /** Returns the board with its placeholders filled in, or as it is if it has none. */
    public static Board filledIn(Board board) {
        return on(board).map(Placeholders::filledIn).orElse(board);
    }

    private static int placeInChain(long cell, long cells) {
        int index = Long.numberOfTrailingZeros(cell) / 4;
        return cells == BLOCK ? PATH_THROUGH_BLOCK.indexOf(index) : index;
    }

    private static long bitOf(Tile tile) {
        return 1L << (4 * PackedBoard.FULL_SIZE.indexOf(tile.cell()));
    }

    /** They do if each has another of them, or the edge, both above it and to its left. */
    private static boolean fillTheTopLeftCorner(long cells) {
        long above = cells >>> 16;
        long toTheLeft = (cells >>> 4) & 0x0111011101110111L;
        return ((above | toTheLeft) & ~cells) == 0;
    }
}
