package dev.tilework.coach.level;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.advice.Warning;
import dev.tilework.coach.board.Races;
import dev.tilework.coach.search.Danger;
import dev.tilework.coach.search.Survival;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;

/** Puts a position's moves in order for a level, and gives each its chance, its grade and perhaps a warning. */
final class LevelAdvice {
    /** An estimate never claims certainty. */
    private static final double SUREST = 0.99;

    /** The chance of a jam within this many moves is counted out, and not left to a network. */
    private static final int DANGER_MOVES = 3;

    /** The share of the best move's worth that a warned move gives up, for a newcomer and for a strong player. */
    private static final double NEWCOMERS_WARNING = 0.22;

    private static final double STRONG_WARNING = 0.1;
    private static final double STRONG_SCORE = 20_000;
    private static final double SUM_WORTH_A_WARNING = 128;
    private static final double LARGEST_SUM_MENDED = 1024;

    private final Board board;
    private final Rules rules;
    private final Level.Rated level;
    private final Home home;
    private final Standing standing;
    private final Finish finish;
    private final Map<Direction, Integer> lifespans;
    private final Map<Direction, Double> worths = new EnumMap<>(Direction.class);

    LevelAdvice(
            Board board,
            Rules rules,
            Level.Rated level,
            Home home,
            Prospects prospects,
            Standing standing,
            Finish finish) {
        this.board = board;
        this.rules = rules;
        this.level = level;
        this.home = home;
        this.standing = standing;
        this.finish = finish;
        lifespans = new Survival(board, rules).lifespans();
        lifespans.keySet().forEach(move -> worths.put(move, prospects.worth(board, move)));
    }

    Advice advice() {
        List<Direction> bestFirst = bestFirst();
        if (bestFirst.isEmpty()) {
            return Advice.NONE;
        }
        List<RatedMove> moves = rate(bestFirst);
        Map<Direction, Double> shares = new EnumMap<>(Direction.class);
        for (RatedMove move : moves) {
            shares.put(move.direction(), Grade.shareOfChanceLost(moves.get(0).value() - move.value()));
        }
        return new Advice(moves, Advice.Unit.CHANCE, shares, warned(bestFirst));
    }

    /** A warning needs no chances, and so no position is played out for it. */
    Optional<Warning> warning() {
        List<Direction> bestFirst = bestFirst();
        Set<Direction> warned = warned(bestFirst);
        return warned.isEmpty() ? Optional.empty() : Optional.of(new Warning(warned, bestFirst.get(0)));
    }

    private Set<Direction> warned(List<Direction> bestFirst) {
        return bestFirst.stream()
                .filter(move -> deservesWarning(move, bestFirst.get(0)))
                .collect(Collectors.toSet());
    }

    private List<Direction> bestFirst() {
        List<Direction> moves = new ArrayList<>(lifespans.keySet());
        moves.sort(Comparator.comparing(this::winsRace)
                .thenComparing(this::lifespan)
                .thenComparing(this::worth)
                .reversed());
        return moves;
    }

    /** No move is given a better chance than one that is ranked above it. */
    private List<RatedMove> rate(List<Direction> bestFirst) {
        long goal = Levels.goal(board, rules, level);
        Danger danger = new Danger(board, rules);
        Direction best = bestFirst.get(0);
        DoubleUnaryOperator chanceByShare = standing.chances(home.packed(board), home.way(best), goal);
        double expected = chanceByShare.applyAsDouble(1);
        // What a weaker stand-in fails at says nothing of this level.
        double borneOut =
                level.score() > Finish.STRONGEST_PLAYER ? 1 : finish.shareBorneOut(board, best, goal, expected);
        Map<Direction, Double> playedOut = borneOut < 1 ? Map.of() : finish.chances(board, bestFirst, goal, expected);
        double sumThatMatters = Math.min(LARGEST_SUM_MENDED, level.usualTile() / 2.0);
        List<RatedMove> moves = new ArrayList<>();
        double ceiling = SUREST;
        for (Direction move : bestFirst) {
            if (winsRace(move)) {
                moves.add(new RatedMove(move, 1, new Outlook.WinsRace()));
            } else if (isDoomed(move)) {
                moves.add(new RatedMove(move, 0, new Outlook.LosesByForce()));
            } else {
                double lasting = 1 - danger.within(DANGER_MOVES, move);
                double shareIfLasting = shareKept(move, best, sumThatMatters) / Math.max(0.01, lasting);
                double estimate =
                        playedOut.getOrDefault(move, borneOut * lasting * chanceByShare.applyAsDouble(shareIfLasting));
                ceiling = Math.min(ceiling, Math.min(lasting, estimate));
                double chance = Math.round(1000 * ceiling) / 1000.0;
                moves.add(new RatedMove(move, chance, new Outlook.OwnChance(chance, goal)));
            }
        }
        return moves;
    }

    private boolean deservesWarning(Direction move, Direction best) {
        if (winsRace(move) || isDoomed(best)) {
            return false;
        }
        double strength = Math.log((double) level.score() / Level.Rated.NEWCOMER.score())
                / Math.log(STRONG_SCORE / Level.Rated.NEWCOMER.score());
        double least = NEWCOMERS_WARNING + Math.max(0, Math.min(1, strength)) * (STRONG_WARNING - NEWCOMERS_WARNING);
        return isDoomed(move) || shareKept(move, best, SUM_WORTH_A_WARNING) < 1 - least;
    }

    /**
     * Returns the share of the best move's worth that a move keeps. While the tiles add up to little, anyone can mend a
     * board, and what the networks and the habits see in it counts for that much less.
     */
    private double shareKept(Direction move, Direction best, double sumThatMatters) {
        long sum = board.tiles().stream().mapToLong(Tile::value).sum();
        return Math.pow(worth(move) / worth(best), Math.min(1, sum / sumThatMatters));
    }

    private boolean winsRace(Direction move) {
        return Races.isWonBy(move, board, rules);
    }

    private boolean isDoomed(Direction move) {
        return lifespan(move) < Survival.HORIZON;
    }

    private int lifespan(Direction move) {
        return lifespans.getOrDefault(move, 0);
    }

    private double worth(Direction move) {
        return worths.getOrDefault(move, 0.0);
    }
}
