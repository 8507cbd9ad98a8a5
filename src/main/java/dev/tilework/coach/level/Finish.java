package dev.tilework.coach.level;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.level.model.Mind;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;

/**
 * Lets a model player play out the last moves to a goal. The networks know how long a board will last, but not that its
 * chain is about to fold, nor that it is stuck.
 */
final class Finish {
    /** Stronger model players look past new tiles, which is too slow for trying a position many times. */
    static final double STRONGEST_PLAYER = 43_000;

    private static final int MOVES = 20;
    private static final int FIRST_TRIES = 24;
    private static final int TRIES = 192;

    /** The tries overrule the networks only where they do this much better, or halve the risk. */
    private static final double OVERLOOKED = 0.1;

    /** Tries are noisy, so any move but the best gets this as the benefit of the doubt. */
    private static final double DOUBT = 0.05;

    /** A stuck board lasts long, so its tries are counted in moves, and they overrule only where they do this much worse. */
    private static final int FIRST_STUCK_MOVES = 1200;

    private static final int STUCK_MOVES = 5000;
    private static final double OVERRATED = 0.15;
    private static final int NEAR_SUM = 32;

    /** So few tries cannot show that a chance is less than this. */
    private static final double LEAST = 0.03;

    private static final long JAMMED = 0;

    private final PackedBoard boards;
    private final Function<SplittableRandom, Mind> players;
    private final Standing standing;
    private final Home home;
    private final double chanceOfFour;

    Finish(
            PackedBoard boards,
            Function<SplittableRandom, Mind> players,
            Standing standing,
            Home home,
            double chanceOfFour) {
        this.boards = boards;
        this.players = players;
        this.standing = standing;
        this.home = home;
        this.chanceOfFour = chanceOfFour;
    }

    /** Returns the share of the networks' estimate that whole tries bear out, which is 1 unless they fall well short. */
    double shareBorneOut(Board board, Direction best, long goal, double estimate) {
        long packed = home.packed(board);
        double doubted = estimate - OVERRATED;
        if (doubted <= 0
                || PackedBoard.sum(packed) + NEAR_SUM < goal
                || chanceToTheEnd(packed, best, goal, FIRST_STUCK_MOVES) >= doubted) {
            return 1;
        }
        double chance = chanceToTheEnd(packed, best, goal, STUCK_MOVES);
        return chance < doubted ? Math.max(LEAST, chance) / estimate : 1;
    }

    private double chanceToTheEnd(long board, Direction move, long goal, int moves) {
        Tries tries = new Tries(board, move, goal);
        while (tries.moves < moves && tries.count < TRIES) {
            tries.add(Integer.MAX_VALUE);
        }
        return tries.chance();
    }

    /** Returns each move's chance of the goal, or none if the networks' estimate of the best move may stand. */
    Map<Direction, Double> chances(Board board, List<Direction> bestFirst, long goal, double estimate) {
        long packed = home.packed(board);
        Direction best = bestFirst.get(0);
        double toBeat = Math.min(estimate + OVERLOOKED, (1 + estimate) / 2);
        if (PackedBoard.sum(packed) < goal || chance(packed, best, goal, FIRST_TRIES) < toBeat) {
            return Map.of();
        }
        double bestChance = chance(packed, best, goal, TRIES);
        if (bestChance < toBeat) {
            return Map.of();
        }
        Map<Direction, Double> chances = new EnumMap<>(Direction.class);
        for (Direction move : bestFirst) {
            chances.put(move, move == best ? bestChance : chance(packed, move, goal, TRIES) + DOUBT);
        }
        return chances;
    }

    private double chance(long board, Direction move, long goal, int count) {
        Tries tries = new Tries(board, move, goal);
        while (tries.count < count) {
            tries.add(MOVES);
        }
        return standing.withCaution(tries.chance());
    }

    /** The tries at one move. The board is their seed, so that a position always gets the same figures. */
    private final class Tries {
        private final SplittableRandom luck;
        private final Mind player;
        private final long first;
        private final long goal;
        private int count;
        private int moves;
        private double made;

        Tries(long board, Direction move, long goal) {
            luck = new SplittableRandom(board);
            player = players.apply(luck.split());
            first = boards.slide(board, home.way(move));
            this.goal = goal;
        }

        /** A try that is still undecided after so many moves counts for what the networks make of it. */
        void add(int mostMoves) {
            long slid = first;
            for (int move = 0; move < mostMoves && isUndecided(slid); move++, moves++) {
                long board = boards.withNewTile(slid, chanceOfFour, luck);
                int way = player.choose(board);
                slid = way == Mind.NO_WAY ? JAMMED : boards.slide(board, way);
            }
            made += isUndecided(slid) ? standing.modelsChance(slid, goal) : slid == JAMMED ? 0 : 1;
            count++;
        }

        double chance() {
            return made / count;
        }

        private boolean isUndecided(long slid) {
            return slid != JAMMED && 1L << Mind.top(slid) < goal;
        }
    }
}
