package dev.tilework.ui.study.advice;

import dev.tilework.coach.LongSolve;

/** How it stands with an exact solve that is too long to wait for. */
public sealed interface Solving {
    record None() implements Solving {}

    /** A solve that waits to be asked for, perhaps because it has failed before. */
    record Offered(LongSolve solve, boolean failed) implements Solving {}

    record Running(LongSolve solve, double share) implements Solving {}
}
