package dev.tilework.coach.review;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Picks the errors worth going back to. */
final class TurningPoints {
    private static final int MOST = 5;

    /** Beyond this many, an error must cost a fair share of what the worst did, or it would only crowd that out. */
    private static final int ALWAYS = 3;

    private static final double LEAST_OF_WORST = 0.2;

    /** Errors at most this many moves apart belong to one episode: the later ones are part of the same trouble. */
    private static final int EPISODE_MOVES = 15;

    /** With less of a chance than this, the game was lost already. */
    static final double LEAST_CHANCE = 0.1;

    /** A smaller share of a small board's points is a small cost, however little was left to lose. */
    private static final double LEAST_SHARE_OF_POINTS = 0.02;

    private TurningPoints() {}

    /** Returns whether an error cost more than a little, and came while there was something to play for. */
    static boolean matters(Verdict error, double mostPoints) {
        RatedMove best = error.advice().moves().get(0);
        if (error.advice().unit() == Advice.Unit.POINTS) {
            return error.loss() >= LEAST_SHARE_OF_POINTS * mostPoints;
        } else if (best.outlook() instanceof Outlook.EstimatedChance estimate) {
            return estimate.chance() >= LEAST_CHANCE;
        }
        return error.advice().unit() != Advice.Unit.CHANCE || best.value() >= LEAST_CHANCE;
    }

    /** Takes the costliest error, sets aside the others around it, and goes on so. */
    static List<Integer> among(List<Integer> errors, IntToDoubleFunction shareLost) {
        List<Integer> costliestFirst = errors.stream()
                .sorted(Comparator.comparingDouble(move -> -shareLost.applyAsDouble(move)))
                .toList();
        List<Integer> picked = new ArrayList<>();
        for (int error : costliestFirst) {
            boolean worthAPlace = picked.size() < ALWAYS
                    || (picked.size() < MOST
                            && shareLost.applyAsDouble(error)
                                    >= LEAST_OF_WORST * shareLost.applyAsDouble(picked.get(0)));
            if (worthAPlace && picked.stream().allMatch(other -> Math.abs(other - error) > EPISODE_MOVES)) {
                picked.add(error);
            }
        }
        return picked.stream().sorted().toList();
    }
}
