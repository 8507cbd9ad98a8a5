package dev.tilework.coach.rating;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.exact.ExactPosition;
import dev.tilework.coach.search.Estimate;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Joins an endgame's exact chances with estimates for the moves that break its formation. An estimate is scaled so
 * that the best exact move would get its true chance.
 */
final class EndgameAdvice {
    /** A move that breaks the formation is advised only if the search finds it this many times as good. */
    private static final double BREAKING_EDGE = 1.1;

    /** Holding the tiles still is the wrong plan where free play is estimated to be this much likelier to succeed. */
    private static final double FREE_PLAY_EDGE = 0.05;

    /** Estimates are least sure on the most crowded boards, so there one has to be better by more to displace a table. */
    private static final double CROWDED_FREE_PLAY_EDGE = 0.2;

    /** An error goes ungraded if the search sees less than this much of it: the formation fails, but the game goes on. */
    private static final double LEAST_CONFIRMED = 0.1;

    private static final double LEAST_DOUBTED = 0.1;

    /** A table for a small goal is set aside if a digest finds that its best move loses this much. */
    private static final double DIGEST_EDGE = 0.005;

    private final Solved solved;
    private final ExactPosition position;
    private final Map<Direction, Double> exact;
    private final Estimate estimate;
    private final Calibration calibration;
    private final long sumWhenComplete;
    private final Optional<Direction> bestExact;

    EndgameAdvice(Board board, Rules rules, Solved solved, Estimate estimate) {
        this.solved = solved;
        this.position = solved.position();
        this.exact = solved.values();
        this.estimate = estimate;
        calibration = new Calibration(board, rules);
        sumWhenComplete = position.goal()
                + board.tiles().stream()
                        .mapToLong(Tile::value)
                        .filter(value -> value >= position.goal())
                        .sum();
        bestExact = exact.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    /** Returns whether holding the large tiles still is a plan worth advising. */
    boolean isWorthHolding() {
        if (bestChance() == 0 || !hasEstimates()) {
            return bestChance() > 0;
        }
        if (isNarrowerThanTheDigest() && (!endsTheLeg() || lostByEstimate(bestExact.orElseThrow()) > DIGEST_EDGE)) {
            return false;
        }
        double edge = calibration.isCrowded() && !isNarrowerThanTheDigest() ? CROWDED_FREE_PLAY_EDGE : FREE_PLAY_EDGE;
        return bestChance() + edge >= chanceOf(estimate.bestFirst().get(0));
    }

    /** A digest leaves more cells free than a table for a small goal does, so where the two differ it is the truer. */
    private boolean isNarrowerThanTheDigest() {
        return estimate.judge() == Estimate.Judge.DIGEST && position.goal() < Calibration.LEG_SUM;
    }

    /** An estimate is always of a new 512. Unless the goal makes one, it cannot stand in a column with exact figures. */
    private boolean endsTheLeg() {
        return sumWhenComplete % Calibration.LEG_SUM == 0;
    }

    private double lostByEstimate(Direction move) {
        return estimate.bestValue() - estimate.valueOf(move);
    }

    Advice advice() {
        List<RatedMove> moves = Stream.concat(
                        solved.moves().stream(),
                        estimate.values().keySet().stream()
                                .filter(move -> !exact.containsKey(move))
                                .map(this::rateBreaking))
                .toList();
        double best = moves.stream().mapToDouble(RatedMove::value).max().orElse(0);
        Map<Direction, Double> shares = Shares.of(moves, Shares.CHANCE_FLOOR);
        moves.forEach(move ->
                shares.computeIfPresent(move.direction(), (same, share) -> Shares.seen(share, best - move.value())));
        shares.entrySet().removeIf(share -> !standsBehind(share.getKey(), share.getValue()));
        return new Advice(moves, Advice.Unit.CHANCE, shares);
    }

    private RatedMove rateBreaking(Direction move) {
        if (estimate.doomed().contains(move)) {
            return new RatedMove(move, 0, new Outlook.LosesByForce());
        }
        if (!hasEstimates() || !calibration.hasFooting(move, estimate)) {
            return new RatedMove(move, 0, new Outlook.Unsure());
        }
        double estimated = breakingChance(move);

        return new RatedMove(
                move,
                estimated,
                endsTheLeg() ? new Outlook.EstimatedChance(estimated, position.completes()) : new Outlook.Unsure());
    }

    private double breakingChance(Direction move) {
        double holding = bestExact.map(estimate::valueOf).orElse(0.0);
        if (bestChance() == 0 || estimate.valueOf(move) > BREAKING_EDGE * holding) {
            return chanceOf(move);
        }
        double ofHolding = chanceOf(move) / Math.max(Double.MIN_NORMAL, chanceOf(bestExact.orElseThrow()));
        return Math.min(chanceOf(move), bestChance() * Math.min(Calibration.SUREST, ofHolding));
    }

    private boolean standsBehind(Direction move, double share) {
        if (!hasEstimates() || !calibration.hasFooting(move, estimate)) {
            return exact.containsKey(move) || estimate.doomed().contains(move);
        }
        if (isNarrowerThanTheDigest()
                && Grade.of(share).isError()
                && calibration.lost(move, estimate) <= Shares.LEAST_LOSS) {
            return false;
        }
        double estimatedShare = 1 - estimate.valueOf(move) / estimate.bestValue();
        return share < LEAST_DOUBTED || estimatedShare >= LEAST_CONFIRMED * share;
    }

    private boolean hasEstimates() {
        return (estimate.judge() == Estimate.Judge.LEG_NETWORK
                        || estimate.judge().givesChances())
                && calibration.isKnownGround();
    }

    private double bestChance() {
        return bestExact.map(exact::get).orElse(0.0);
    }

    private double chanceOf(Direction move) {
        return calibration.chance(move, estimate, sumWhenComplete);
    }
}
