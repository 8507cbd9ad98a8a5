package dev.tilework.coach;

import dev.tilework.coach.exact.Cost;
import dev.tilework.coach.exact.ExactPosition;
import org.jspecify.annotations.Nullable;

/** A solve that would give an exact or a truer answer, but is not quick. Those of one endgame or board size are equal. */
public final class LongSolve {
    static final double LONGEST_UNASKED_SECONDS = 30;

    private static final long MOST_UNASKED_BYTES = 500_000_000;

    private final ExactPosition position;
    private final Cost cost;

    LongSolve(ExactPosition position, Cost cost) {
        this.position = position;
        this.cost = cost;
    }

    /** Returns roughly how long it takes on two cores. */
    public double seconds() {
        return cost.seconds();
    }

    /** Returns roughly how much disk its table takes. From late in an endgame it takes less. */
    public long bytes() {
        return (long) cost.bytes();
    }

    /** Returns whether it takes so long, or so much disk, that it should start only when the player asks. */
    public boolean waitsToBeAsked() {
        return seconds() > LONGEST_UNASKED_SECONDS || bytes() > MOST_UNASKED_BYTES;
    }

    ExactPosition position() {
        return position;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LongSolve solve && solve.position.game().equals(position.game());
    }

    @Override
    public int hashCode() {
        return position.game().hashCode();
    }

    @Override
    public String toString() {
        return position.game();
    }
}
