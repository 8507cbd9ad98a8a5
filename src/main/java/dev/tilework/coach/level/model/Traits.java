package dev.tilework.coach.level.model;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;
import java.util.Arrays;

/** What a game's moves say of their player, whatever their taste. It is shown the moves one by one. */
public final class Traits {
    static final int COUNT = 9;

    private static final int FEWEST_CHOICES = 15;

    /** No one move counts for more than this share lost. */
    private static final double LARGEST_LOSS = 0.3;

    private static final double LEAST_MEAN_LOSS = 0.003;

    private final PackedBoard boards;
    private final Lifespan master;
    private final int[] presses = new int[Directions.COUNT];

    /** For each two keys in a row, the key that last followed them. */
    private final int[] sequels = new int[Directions.COUNT * Directions.COUNT];

    private int lastTwoKeys;
    private int byRote;
    private int choices;
    private double loss;
    private double lossAtRandom;
    private double mergesPassed;
    private double clutter;
    private double roughness;
    private double cornered;

    public Traits(PackedBoard boards, Lifespan master) {
        this.boards = boards;
        this.master = master;
    }

    /** Takes a board with its home at the top left, the way that was played on it, and the key that did so. */
    public void see(long board, int way, int key) {
        int sum = PackedBoard.sum(board);
        int legal = 0;
        int mostEmpty = 0;
        double best = Double.NEGATIVE_INFINITY;
        double[] worths = new double[Directions.COUNT];
        for (int other = 0; other < Directions.COUNT; other++) {
            long slid = boards.slide(board, other);
            if (slid != board) {
                worths[legal] = master.logMoves(slid, sum);
                best = Math.max(best, worths[legal]);
                legal++;
                mostEmpty = Math.max(mostEmpty, Long.bitCount(boards.emptyCells(slid)));
            }
        }
        if (legal > 1) {
            long made = boards.slide(board, way);
            int empty = Long.bitCount(boards.emptyCells(made));
            choices++;
            presses[key]++;
            loss += Math.min(LARGEST_LOSS, best - master.logMoves(made, sum));
            for (int other = 0; other < legal; other++) {
                lossAtRandom += Math.min(LARGEST_LOSS, best - worths[other]) / legal;
            }
            byRote += sequels[lastTwoKeys] == key ? 1 : 0;
            mergesPassed += mostEmpty - empty;
            clutter += PackedBoard.FULL_SIZE.cells() - empty - Integer.bitCount(sum);
            roughness += (unevenness(made) + unevenness(PackedBoard.transpose(made))) / (double) Mind.top(made);
            cornered += (made & 0xF) == Mind.top(made) ? 1 : 0;
        }
        sequels[lastTwoKeys] = key;
        lastTwoKeys = (lastTwoKeys * Directions.COUNT + key) % sequels.length;
    }

    /** Returns how far the rows' tiles go up and down, beyond what their largest and smallest make necessary. */
    private static int unevenness(long board) {
        int total = 0;
        for (int row = 0; row < PackedBoard.SIDE; row++) {
            int rises = 0;
            int falls = 0;
            for (int shift = 16 * row; shift < 16 * row + 12; shift += 4) {
                int step = (int) (((board >>> (shift + 4)) & 0xF) - ((board >>> shift) & 0xF));
                rises += Math.max(0, step);
                falls += Math.max(0, -step);
            }
            total += Math.min(rises, falls);
        }
        return total;
    }

    public boolean areTelling() {
        return choices >= FEWEST_CHOICES;
    }

    public double[] values() {
        return new double[] {
            Math.log(choices),
            Math.log(LEAST_MEAN_LOSS + loss / choices),
            mergesPassed / choices,
            clutter / choices,
            roughness / choices,
            cornered / choices,
            (double) Arrays.stream(presses).min().orElseThrow() / choices,
            loss / (lossAtRandom + LEAST_MEAN_LOSS),
            (double) byRote / choices
        };
    }
}
