package dev.tilework.coach.review;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.grid.Direction;
import java.util.Optional;
import java.util.OptionalLong;

/** A played move beside the others that the position offered. It is made before the new tile, so luck has no part. */
public record Verdict(Direction played, Advice advice) {
    public Direction best() {
        return advice.best().orElse(played);
    }

    /** Returns the grade, or nothing where the coach cannot stand behind one. */
    public Optional<Grade> grade() {
        return advice.grade(played);
    }

    /** Returns the best move's value less the played one's, in the advice's unit. */
    public double loss() {
        return valueOf(best()) - valueOf(played);
    }

    /** Returns the share of the position's worth that the move gave up, or 0 if it has no grade. */
    public double shareLost() {
        return advice.sharesLost().getOrDefault(played, 0.0);
    }

    /** Returns the tile that a level's chances here are of, if the verdict is a level's. */
    public OptionalLong ownGoal() {
        return advice.moves().stream()
                .map(RatedMove::outlook)
                .filter(Outlook.OwnChance.class::isInstance)
                .mapToLong(outlook -> ((Outlook.OwnChance) outlook).tile())
                .findFirst();
    }

    /** Returns whether no other move was legal. */
    public boolean forced() {
        return advice.moves().size() < 2;
    }

    /** Returns whether any legal move would have been an error. */
    public boolean testing() {
        return advice.sharesLost().values().stream().map(Grade::of).anyMatch(Grade::isError);
    }

    private double valueOf(Direction direction) {
        return advice.of(direction).map(RatedMove::value).orElse(0.0);
    }
}
