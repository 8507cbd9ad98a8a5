package dev.tilework.coach.review;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Picks the errors worth going back to. */
final class TurningPoints {
    private static final int MOST = 5;

    /** Beyond this many, an error must cost a fair share of what the worst did, or it would only crowd that out. */
    private static final int ALWAYS = 3;

    private static final double LEAST_OF_WORST = 0.2;

    /** Errors at most this many moves apart belong to one episode: the later ones are part of the same trouble. */
    private static final int EPISODE_MOVES = 15;

    /** With less of a chance than this, the game was lost already. */
    private static final double LEAST_CHANCE = 0.1;

    /** A smaller share of a small board's points is a small cost, however little was left to lose. */
    private static final double LEAST_SHARE_OF_POINTS = 0.02;

    /** An error is made good once the chance that it gave up is back, on average over this many moves. */
    private static final int RECOVERY_MOVES = 10;

    private static final double MADE_GOOD_WEIGHT = 0.5;

    /** The move that jams a board mostly ends what an earlier one began, and the player has seen it for themselves. */
    private static final double LAST_STRAW_WEIGHT = 0.2;

    private static final int LAST_STRAW_MOVES = 3;
    private static final double LAST_STRAW_CHANCE = 0.25;

    private final Review review;
    private final Map<Integer, Double> weights = new TreeMap<>();
    private final List<Integer> lasting = new ArrayList<>();

    TurningPoints(Review review, IntPredicate moves) {
        this.review = review;
        review.errors().filter(moves).forEach(move -> {
            Verdict error = review.verdict(move);
            if (matters(error, review.mostPoints())) {
                boolean madeGood = wasMadeGood(move, error);
                weights.put(move, cost(move, error) * (madeGood ? MADE_GOOD_WEIGHT : 1));
                if (!madeGood) {
                    lasting.add(move);
                }
            }
        });
    }

    /** Returns the weightiest error that was never made good. */
    Optional<Integer> decisive() {
        return lasting.stream().max(Comparator.comparingDouble(this::weight));
    }

    /** Returns the decisive error, and then the others by their weight. */
    List<Integer> weightiestFirst() {
        int decisive = decisive().orElse(-1);
        double most = weights.values().stream().reduce(0.0, Math::max);
        return among(List.copyOf(weights.keySet()), move -> move == decisive ? Math.nextUp(most) : weight(move));
    }

    private double weight(int move) {
        return weights.getOrDefault(move, 0.0);
    }

    private double cost(int move, Verdict error) {
        if (error.ownGoal().isEmpty()) {
            return error.advice().unit() == Advice.Unit.POINTS ? error.loss() : error.shareLost();
        }
        boolean lastStraw =
                move >= review.moves() - LAST_STRAW_MOVES && review.graphLevel(review.moves() - 1) < LAST_STRAW_CHANCE;
        return error.loss() * (lastStraw ? LAST_STRAW_WEIGHT : 1);
    }

    /** Returns whether the player went on to the tile that their chance was of, or came to stand as well again. */
    private boolean wasMadeGood(int move, Verdict error) {
        if (error.ownGoal().isEmpty()) {
            return false;
        }
        double before = review.graphLevel(move) + error.loss();
        return error.ownGoal().getAsLong() < review.lastGoal()
                || IntStream.rangeClosed(move + 1, review.moves() - RECOVERY_MOVES)
                        .anyMatch(from -> IntStream.range(from, from + RECOVERY_MOVES)
                                        .mapToDouble(review::graphLevel)
                                        .sum()
                                >= RECOVERY_MOVES * before);
    }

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
    static List<Integer> among(List<Integer> errors, IntToDoubleFunction weight) {
        List<Integer> costliestFirst = errors.stream()
                .sorted(Comparator.comparingDouble(move -> -weight.applyAsDouble(move)))
                .toList();
        List<Integer> picked = new ArrayList<>();
        for (int error : costliestFirst) {
            boolean worthAPlace = picked.size() < ALWAYS
                    || (picked.size() < MOST
                            && weight.applyAsDouble(error) >= LEAST_OF_WORST * weight.applyAsDouble(picked.get(0)));
            if (worthAPlace && picked.stream().allMatch(other -> Math.abs(other - error) > EPISODE_MOVES)) {
                picked.add(error);
            }
        }
        return List.copyOf(picked);
    }
}
