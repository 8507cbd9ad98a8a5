package dev.tilework.cli;

import com.google.gson.JsonObject;
import dev.tilework.coach.Coach;
import dev.tilework.coach.Player;
import dev.tilework.coach.advice.Budget;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.history.Kind;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

@CommandLine.Command(name = "selfplay", description = "Let the coach play, and print its results.")
final class SelfPlayCommand extends Subcommand {
    private static final int LARGEST_PLAYED_OUT = 16;
    private static final int MOVES_ON_LARGE_BOARDS = 5000;

    @Option(names = "--games", required = true, paramLabel = "N", description = "How many games.")
    private int games;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The first game's seed; each next game adds 1. Default: 1.")
    private long seed = 1;

    @Option(names = "--time-ms", paramLabel = "N", description = "The mean thinking time a move. Default: 1.")
    private double millis = 1;

    @Option(names = "--size", paramLabel = "RxC", description = "Default: 4x4.")
    private Size size = Kind.Tiles.DEFAULT.size();

    @Option(names = "--rules", paramLabel = "PRESET", description = "Default: classic.")
    private Rules rules = Rules.CLASSIC;

    @Option(names = "--threads", paramLabel = "N", description = "How many games to play side by side. Default: 1.")
    private int threads = 1;

    @Option(
            names = "--max-moves",
            paramLabel = "N",
            description =
                    "Stop each game here. Default: 5000 on boards of more than 16 cells, where a game can last for days.")
    private @Nullable Integer maxMoves;

    private record Result(Game game, long thinkingNanos) {}

    SelfPlayCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() {
        require(games >= 1 && games <= 1_000_000, "--games must be from 1 to 1000000");
        require(threads >= 1 && threads <= 256, "--threads must be from 1 to 256");
        require(maxMoves == null || maxMoves >= 1, "--max-moves must be at least 1");
        List<Result> results = playAll(thinkingTime(millis));
        double meanScore = results.stream()
                .mapToLong(result -> result.game().score())
                .average()
                .orElseThrow();
        long moves = results.stream().mapToLong(result -> result.game().moves()).sum();
        double msPerMove = results.stream().mapToLong(Result::thinkingNanos).sum() / 1e6 / Math.max(1, moves);
        long stopped = results.stream().filter(result -> !result.game().over()).count();
        SortedMap<Long, Double> reached = reached(results);
        if (json) {
            JsonObject shares = new JsonObject();
            reached.forEach((tile, share) -> shares.addProperty(String.valueOf(tile), share));
            JsonObject report = new JsonObject();
            report.addProperty("games", games);
            report.addProperty("meanScore", meanScore);
            report.addProperty("msPerMove", msPerMove);
            report.add("reached", shares);
            report.addProperty("stopped", stopped);
            terminal.json(report);
            return;
        }
        terminal.line(
                "%d games of %s %s: mean score %,.0f at %.2f ms a move", games, rules, size, meanScore, msPerMove);
        reached.forEach((tile, share) -> terminal.line("%7d  reached in %3.0f%%", tile, 100 * share));
        if (stopped > 0) {
            terminal.line("%d of them were stopped at %d moves.", stopped, moveLimit());
        }
    }

    private List<Result> playAll(Budget budget) {
        Coach coach = Coach.withoutCache();
        coach.prepare(Board.empty(size), rules);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<CompletableFuture<Result>> running = LongStream.range(0, games)
                    .mapToObj(number ->
                            CompletableFuture.supplyAsync(() -> play(coach.player(budget), seed + number), pool))
                    .toList();
            List<Result> results = new ArrayList<>();
            for (CompletableFuture<Result> game : running) {
                terminal.progress("Games played:", results.size(), games);
                results.add(game.join());
            }
            terminal.progress("Games played:", games, games);
            return results;
        } finally {
            pool.shutdownNow();
        }
    }

    private Result play(Player player, long gameSeed) {
        Game game = Game.start(rules, size, gameSeed);
        long thinking = 0;
        while (!game.over() && game.moves() < moveLimit()) {
            long before = System.nanoTime();
            Direction move = player.choose(game.board(), rules).orElseThrow();
            thinking += System.nanoTime() - before;
            game = game.play(move).orElseThrow().after();
        }
        return new Result(game, thinking);
    }

    private int moveLimit() {
        return maxMoves != null
                ? maxMoves
                : size.cells() > LARGEST_PLAYED_OUT ? MOVES_ON_LARGE_BOARDS : Integer.MAX_VALUE;
    }

    /** Returns the share of games that reached each tile, always covering the tiles from 2048 to 16384. */
    private static SortedMap<Long, Double> reached(List<Result> results) {
        long[] tops = results.stream()
                .mapToLong(result -> result.game().board().topTile())
                .sorted()
                .toArray();
        SortedMap<Long, Double> shares = new TreeMap<>();
        for (long tile = Math.min(2048, tops[0]); tile <= Math.max(16_384, tops[tops.length - 1]); tile *= 2) {
            long least = tile;
            shares.put(
                    tile,
                    (double) Arrays.stream(tops).filter(top -> top >= least).count() / tops.length);
        }
        return shares;
    }
}
