package dev.tilework.format.input;

import dev.tilework.problem.Code;
import dev.tilework.problem.Refusal;

/** Follows a long read, on the reading thread, and can stop it. */
@FunctionalInterface
public interface Progress {
    Progress UNWATCHED = share -> true;

    /** How many moves are read between two calls. A shorter input makes none. */
    int STRIDE = 8192;

    /** Takes the share that has been read, from 0 to 1, and returns whether to go on. */
    boolean reached(double share);

    /** Reports on every {@link #STRIDE}th step, and throws a refusal with {@link Code#STOPPED} if told to stop. */
    default void step(long number, double share) throws Refusal {
        if (number > 0 && number % STRIDE == 0 && !reached(Math.min(1, share))) {
            throw new Refusal(Code.STOPPED);
        }
    }
}
