package dev.tilework.history;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of move numbers. It is a tree of 64-bit words in which a change copies one short path, so that it
 * costs about the same in a game of any length.
 */
public final class MoveSet {
    static final MoveSet EMPTY = new MoveSet(0, null, null);

    private final long word;
    private final @Nullable MoveSet odd;
    private final @Nullable MoveSet even;

    private MoveSet(long word, @Nullable MoveSet odd, @Nullable MoveSet even) {
        this.word = word;
        this.odd = odd;
        this.even = even;
    }

    boolean contains(int move) {
        MoveSet node = this;
        for (int place = move / Long.SIZE; place > 0; place = (place - 1) / 2) {
            node = node.branchTo(place);
        }
        return (node.word & bit(move)) != 0;
    }

    MoveSet with(int move, boolean member) {
        return contains(move) == member ? this : flipped(move / Long.SIZE, bit(move));
    }

    private MoveSet flipped(int place, long bit) {
        if (place == 0) {
            return new MoveSet(word ^ bit, odd, even);
        }
        MoveSet branch = branchTo(place).flipped((place - 1) / 2, bit);
        return place % 2 == 1 ? new MoveSet(word, branch, even) : new MoveSet(word, odd, branch);
    }

    private MoveSet branchTo(int place) {
        return Objects.requireNonNullElse(place % 2 == 1 ? odd : even, EMPTY);
    }

    private static long bit(int move) {
        return 1L << (move % Long.SIZE);
    }
}
