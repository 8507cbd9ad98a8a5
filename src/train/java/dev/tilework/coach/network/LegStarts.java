package dev.tilework.coach.network;

import java.util.SplittableRandom;

/** The boards that training starts its legs from: mostly those on which earlier legs ended. */
final class LegStarts {
    /** People play most of their moves in this many legs. */
    static final int EARLY_LEGS = 8;

    /** The last leg before 32768, and the only one so far with six large tiles. */
    private static final int LAST_LEG = 63;

    private static final int LEADING_LEGS = 3;
    private static final int PICKS_FOR_EACH_LEADING = 6;

    private static final int KEPT = 100;

    /** The cells of the formations that people build, from the largest tile on: a snake, and two kinds of block. */
    private static final int[][] FORMATIONS = {{0, 1, 2, 3, 7, 6}, {0, 1, 2, 6, 5, 4}, {0, 1, 2, 4, 5, 6}};

    /** The crowded stages are a small part of a game, but nearly all games are lost in them. */
    private static final int[] STAGE_SHARES = {0, 0, 0, 1, 1, 2, 2, 2};

    private final long[][] boards = new long[LAST_LEG + 1][KEPT];
    private final int[] counts = new int[LAST_LEG + 1];
    private final SplittableRandom random;

    LegStarts(SplittableRandom random) {
        this.random = random;
    }

    void keep(long board) {
        int leg = LargeTiles.leg(board);
        if (leg <= LAST_LEG) {
            boards[leg][counts[leg]++ % KEPT] = board;
        }
    }

    /** Picks the last leg, or now and then one of the few that lead up to it and so supply its starts. */
    int pickLastLeg() {
        return random.nextInt(PICKS_FOR_EACH_LEADING) == 0 ? LAST_LEG - 1 - random.nextInt(LEADING_LEGS) : LAST_LEG;
    }

    int pickEarlierLeg() {
        int stage = STAGE_SHARES[random.nextInt(STAGE_SHARES.length)];
        int legs = stage == 0 && random.nextBoolean() ? EARLY_LEGS : LAST_LEG;
        int leg = random.nextInt(legs);
        while (Legs.stage(leg) != stage) {
            leg = random.nextInt(legs);
        }
        return leg;
    }

    long reached(int leg) {
        return counts[leg] == 0 ? laidOut(leg) : boards[leg][random.nextInt(Math.min(KEPT, counts[leg]))];
    }

    /** Lays the large tiles of the leg before in a formation, with the new 512 at its end. */
    long laidOut(int leg) {
        if (leg == 0) {
            return 0;
        }
        int[] cells = FORMATIONS[random.nextInt(FORMATIONS.length)];
        long board = 0;
        int laid = 0;
        for (int rest = leg - 1; rest != 0; rest ^= Integer.highestOneBit(rest)) {
            board |= (long) Disorder.largestExponent(rest) << (4 * cells[laid++]);
        }
        return board | ((long) LargeTiles.SMALLEST << (4 * cells[laid]));
    }
}
