package dev.tilework.coach.review;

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

    private TurningPoints() {}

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
