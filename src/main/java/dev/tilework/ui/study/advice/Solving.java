package dev.tilework.ui.study.advice;

import dev.tilework.coach.LongSolve;

/** How it stands with an exact solve that is too long to wait for. */
public sealed interface Solving {
    record None() implements Solving {}

    record Offered(LongSolve solve) implements Solving {}

    record Running(LongSolve solve, double share) implements Solving {}
}
