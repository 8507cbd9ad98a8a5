package dev.tilework.coach;

import dev.tilework.coach.advice.Budget;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Counts the legs that the coach loses, by their number of large tiles. It plays the last eight legs before 32768, where
 * most games are lost, and tries a lost leg again so that the later ones have starts. Only first tries count. Arguments:
 * a folder for tables, and optionally the number of runs.
 */
public final class LegsBenchmark {
    private static final Board START = Board.parse("16384 8192 4096 0/0 0 0 0/0 0 0 0/0 0 2 2");
    private static final Budget BUDGET = Budget.nodes(3000);
    private static final long LEG_SUM = 512;
    private static final long LAST_TILE = 32_768;
    private static final int MOST_TRIES = 3;

    private final SortedMap<Integer, IntSummaryStatistics> losses = new TreeMap<>();

    private LegsBenchmark() {}

    public static void main(String[] args) {
        Coach coach = new Coach(Path.of(args[0]));
        LegsBenchmark benchmark = new LegsBenchmark();
        for (int seed = 1; seed <= (args.length > 1 ? Integer.parseInt(args[1]) : 60); seed++) {
            benchmark.run(coach.player(BUDGET), seed);
        }
        benchmark.losses.forEach((tiles, lost) -> System.out.printf(
                "%d large tiles: %d of %d legs lost, %.1f%%%n",
                tiles, lost.getSum(), lost.getCount(), 100 * lost.getAverage()));
    }

    private void run(Player player, long seed) {
        Board start = START;
        int tries = 0;
        while (tries < MOST_TRIES) {
            long leg = leg(start);
            Game game = Game.from(Rules.CLASSIC, start, 0, 1000 * seed + 4 * leg + tries);
            while (!game.over() && !ends(leg, game.board())) {
                game = game.play(player.choose(game.board(), game.rules()).orElseThrow())
                        .orElseThrow()
                        .after();
            }
            if (tries == 0) {
                losses.computeIfAbsent(Long.bitCount(leg), tiles -> new IntSummaryStatistics())
                        .accept(game.over() ? 1 : 0);
            }
            if (isLast(leg)) {
                return;
            }
            tries = game.over() ? tries + 1 : 0;
            start = game.over() ? start : game.board();
        }
    }

    /** The last leg lasts until its chain is folded. */
    private static boolean ends(long leg, Board board) {
        return isLast(leg) ? board.topTile() == LAST_TILE : leg(board) > leg;
    }

    private static boolean isLast(long leg) {
        return leg == LAST_TILE / LEG_SUM - 1;
    }

    private static long leg(Board board) {
        return board.tiles().stream()
                        .mapToLong(Tile::value)
                        .filter(value -> value >= LEG_SUM)
                        .sum()
                / LEG_SUM;
    }
}
