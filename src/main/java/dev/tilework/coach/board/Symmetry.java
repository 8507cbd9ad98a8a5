package dev.tilework.coach.board;

import dev.tilework.grid.Size;
import java.util.List;
import java.util.stream.IntStream;

/** One of the eight ways to lay a packed 4x4 board down: it is transposed, then mirrored, then flipped. */
public record Symmetry(boolean transposes, boolean mirrors, boolean flips) {
    public static final List<Symmetry> ALL = IntStream.range(0, 8)
            .mapToObj(bits -> new Symmetry((bits & 4) != 0, (bits & 2) != 0, (bits & 1) != 0))
            .toList();

    /** Returns the symmetry that leaves a smaller board at the top left, and makes it at least as wide as it is tall. */
    public static Symmetry widening(Size size) {
        return new Symmetry(size.rows() > size.columns(), false, false);
    }

    public long board(long board) {
        long transposed = transposes ? PackedBoard.transpose(board) : board;
        long mirrored = mirrors ? PackedBoard.mirror(transposed) : transposed;
        return flips ? PackedBoard.flip(mirrored) : mirrored;
    }

    public int way(int way) {
        int transposed = transposes ? way ^ 2 : way;
        boolean reversed = transposed < 2 ? flips : mirrors;
        return reversed ? transposed ^ 1 : transposed;
    }
}
