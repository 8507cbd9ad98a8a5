package dev.tilework.coach.review;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Grade;
import dev.tilework.grid.Direction;

/** A played move beside the others that the position offered. It is made before the new tile, so luck has no part. */
public record Verdict(Direction played, Advice advice) {
    /** These keep a few points from counting for much when the game is all but over. */
    private static final double POINTS_FLOOR = 2000;

    private static final double RATING_FLOOR = 3;

    public Direction best() {
        return advice.best().orElse(played);
    }

    public double loss() {
        return advice.bestValue() - advice.valueOf(played);
    }

    public double shareLost() {
        return loss() / (advice.bestValue() + (advice.unit() == Advice.Unit.POINTS ? POINTS_FLOOR : RATING_FLOOR));
    }

    public Grade grade() {
        return Grade.of(shareLost());
    }

    boolean forced() {
        return advice.ratings().size() < 2;
    }
}
