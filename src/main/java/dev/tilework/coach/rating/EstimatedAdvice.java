package dev.tilework.coach.rating;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.Races;
import dev.tilework.coach.search.Danger;
import dev.tilework.coach.search.Estimate;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Makes advice of a search's estimate, and claims no more than its judge has been shown to know. */
final class EstimatedAdvice {
    static final double TOP_RATING = 100;

    /** The 4x4 network's values can pass 1, where a leg ends better than usual. */
    private static final double RATING_PER_VALUE = 50;

    private static final double RATING_PER_POINT = 0.001;

    /** The network learned with the classic share of 4s. With another, its chances hold only as far as this tile. */
    private static final long LAST_TILE_FOR_ANY_PRESET = 4096;

    private static final long SMALLEST_BIG_TILE = 32;

    private static final int DANGER_MOVES = 5;
    private static final double LEAST_GRADED_DANGER = 0.05;

    private final Board board;
    private final Rules rules;
    private final Estimate estimate;

    EstimatedAdvice(Board board, Rules rules, Estimate estimate) {
        this.board = board;
        this.rules = rules;
        this.estimate = estimate;
    }

    Advice advice() {
        return switch (estimate.judge()) {
            case LEG_NETWORK, DIGEST, BESIDE_DIGEST -> byLegNetwork();
            case STRAYED_NETWORK -> inOrderOnly(RATING_PER_VALUE);
            case POINTS_NETWORK -> inOrderOnly(RATING_PER_POINT);
            case FORMULA -> inOrderOnly(1);
        };
    }

    private Advice byLegNetwork() {
        Calibration calibration = new Calibration(board, rules);
        long tile = nextBigTile();
        boolean classicTiles = rules.chanceOfFour() == Rules.CLASSIC.chanceOfFour();
        if (!calibration.isKnownGround() || (!classicTiles && tile > LAST_TILE_FOR_ANY_PRESET)) {
            return inOrderOnly(RATING_PER_VALUE);
        }
        Map<Direction, Double> chances = chances(calibration, tile);
        double bestChance = chances.values().stream().reduce(0.0, Math::max);
        Map<Direction, Double> shares =
                Shares.of(rate(RATING_PER_VALUE, move -> new Outlook.Unsure()), RATING_PER_VALUE * Shares.CHANCE_FLOOR);
        shares.replaceAll((move, share) -> Shares.estimated(share, bestChance - chances.getOrDefault(move, 0.0)));
        if (calibration.hasFourLargeTiles()) {
            shares.replaceAll((move, share) -> Shares.seen(share, calibration.lost(move, estimate)));
        }
        shares.entrySet().removeIf(share -> !standsBehind(share.getKey(), share.getValue(), calibration));
        return new Advice(
                rate(
                        RATING_PER_VALUE,
                        move -> calibration.hasFooting(move, estimate)
                                ? new Outlook.EstimatedChance(chances.getOrDefault(move, 0.0), tile)
                                : new Outlook.Unsure()),
                Advice.Unit.RATING,
                shares);
    }

    private boolean standsBehind(Direction move, double share, Calibration calibration) {
        if (estimate.doomed().contains(move)) {
            return true;
        }
        return estimate.judge() != Estimate.Judge.BESIDE_DIGEST
                && calibration.hasFooting(move, estimate)
                && !(Grade.of(share).isError() && calibration.isTooCloseToCall(move, estimate));
    }

    /** No move is given a better chance than one that is ranked above it. */
    private Map<Direction, Double> chances(Calibration calibration, long tile) {
        Map<Direction, Double> chances = new EnumMap<>(Direction.class);
        double ceiling = 1;
        for (Direction move : estimate.bestFirst()) {
            ceiling = Math.min(ceiling, calibration.chance(move, estimate, tile));
            chances.put(move, ceiling);
        }
        return chances;
    }

    /** Returns twice the largest tile that is on the board or one move away. */
    private long nextBigTile() {
        long largest = Directions.ALL.stream()
                .mapToLong(move -> board.move(move).board().topTile())
                .max()
                .orElseThrow();
        int winning = Races.winningExponent(board, rules);
        long tile = Math.max(SMALLEST_BIG_TILE, 2 * largest);
        return winning == 0 ? tile : Math.min(tile, 1L << winning);
    }

    /**
     * Where the values only put the moves in order, grades come from what can be computed: a move is an error if it is
     * much likelier than the advised one to end the game soon, and the advised one is then best.
     */
    private Advice inOrderOnly(double ratingPerValue) {
        Advice ordered = new Advice(rate(ratingPerValue, move -> new Outlook.Unsure()), Advice.Unit.RATING, Map.of());
        if (ordered.best().isEmpty()) {
            return ordered;
        }
        Danger danger = new Danger(board, rules);
        Direction best = ordered.best().get();
        double leastDanger = danger.within(DANGER_MOVES, best);
        Map<Direction, Double> shares = new EnumMap<>(Direction.class);
        for (RatedMove move : ordered.moves()) {
            double added = danger.within(DANGER_MOVES, move.direction()) - leastDanger;
            if (added >= LEAST_GRADED_DANGER) {
                shares.put(move.direction(), added);
                shares.put(best, 0.0);
            }
        }
        return new Advice(ordered.moves(), ordered.unit(), shares);
    }

    private List<RatedMove> rate(double ratingPerValue, Function<Direction, Outlook> outlook) {
        List<RatedMove> moves = new ArrayList<>();
        estimate.values()
                .forEach((move, value) -> moves.add(new RatedMove(
                        move,
                        Math.min(TOP_RATING, ratingPerValue * value),
                        estimate.doomed().contains(move) ? new Outlook.LosesByForce() : outlook.apply(move))));
        return moves;
    }
}
