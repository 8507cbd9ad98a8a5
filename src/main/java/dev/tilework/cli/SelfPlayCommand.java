package dev.tilework.cli;

import com.google.gson.JsonObject;
import dev.tilework.coach.Coach;
import dev.tilework.coach.Player;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.level.Levels;
import dev.tilework.coach.level.ModelPlayer;
import dev.tilework.format.GameReader;
import dev.tilework.format.input.EncodedText;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.history.Kind;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.LongFunction;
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
    private @Nullable Size size;

    @Option(names = "--position", paramLabel = "BOARD", description = "Start every game on this board.")
    private @Nullable String position;

    @Option(names = "--until", paramLabel = "TILE", description = "Stop each game when it makes this tile.")
    private @Nullable Long until;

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

    @Option(
            names = "--level",
            paramLabel = "N|best",
            converter = LevelWords.LevelConverter.class,
            description = "Play as a person whose mean score is N, from 1000 to 100000. Default: best.")
    private Level level = Level.BEST;

    private record Result(Game game, long thinkingNanos) {}

    SelfPlayCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws Refusal {
        require(games >= 1 && games <= 1_000_000, "--games must be from 1 to 1000000");
        require(threads >= 1 && threads <= 256, "--threads must be from 1 to 256");
        require(maxMoves == null || maxMoves >= 1, "--max-moves must be at least 1");
        require(until == null || (until >= 4 && Long.bitCount(until) == 1), "--until must be a tile, such as 2048");
        Budget budget = thinkingTime(millis);
        LongFunction<Game> starts = starts();
        Board first = starts.apply(seed).board();
        Coach coach = new Coach(cacheFolder());
        if (level instanceof Level.Rated rated && Levels.serve(first, rules)) {
            report(
                    playAll(number -> {
                        ModelPlayer player = coach.modelPlayer(rated, rules, Optional.empty(), seed + number);
                        return play(player::choose, starts.apply(seed + number));
                    }),
                    0);
            return;
        }
        long beforeSolve = System.nanoTime();
        coach.solveUnasked(first, rules, HintCommand.solving(terminal));
        terminal.progress(HintCommand.SOLVING, 100, 100);
        long solving = System.nanoTime() - beforeSolve;
        coach.prepare(first, rules);
        report(
                playAll(number -> {
                    Player player = coach.player(budget);
                    return play(board -> player.choose(board, rules), starts.apply(seed + number));
                }),
                solving);
    }

    /** Returns the starting game of each seed. */
    private LongFunction<Game> starts() throws Refusal {
        if (position == null) {
            Size chosen = size == null ? Kind.Tiles.DEFAULT.size() : size;
            return gameSeed -> Game.start(rules, chosen, gameSeed);
        }
        Board board = new GameReader(rules, 0, Instant.EPOCH)
                .read(EncodedText.of(position))
                .whole()
                .game()
                .board();
        require(size == null || size.equals(board.size()), "--size " + size + " is not the size of the --position");
        require(until == null || until > board.topTile(), "--until must be larger than every tile of the --position");
        return gameSeed -> Game.from(rules, board, 0, gameSeed);
    }

    private void report(List<Result> results, long solvingNanos) {
        double meanScore = results.stream()
                .mapToLong(result -> result.game().score())
                .average()
                .orElseThrow();
        long moves = results.stream().mapToLong(result -> result.game().moves()).sum();
        long nanos =
                solvingNanos + results.stream().mapToLong(Result::thinkingNanos).sum();
        double msPerMove = nanos / 1e6 / Math.max(1, moves);
        long stopped = results.stream().filter(result -> goesOn(result.game())).count();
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
        Size played = results.get(0).game().board().size();
        terminal.line(
                "%d games of %s %s: mean score %,.0f at %.2f ms a move", games, rules, played, meanScore, msPerMove);
        reached.forEach((tile, share) -> terminal.line("%7d  reached in %3.0f%%", tile, 100 * share));
        if (stopped > 0) {
            terminal.line("%d of them were stopped at %d moves.", stopped, moveLimit(played));
        }
    }

    private List<Result> playAll(LongFunction<Result> playNumber) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<CompletableFuture<Result>> running = LongStream.range(0, games)
                    .mapToObj(number -> CompletableFuture.supplyAsync(() -> playNumber.apply(number), pool))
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

    private Result play(Function<Board, Optional<Direction>> player, Game start) {
        Game game = start;
        long thinking = 0;
        while (goesOn(game) && game.moves() < moveLimit(game.board().size())) {
            long before = System.nanoTime();
            Direction move = player.apply(game.board()).orElseThrow();
            thinking += System.nanoTime() - before;
            game = game.play(move).orElseThrow().after();
        }
        return new Result(game, thinking);
    }

    private boolean goesOn(Game game) {
        return !game.over() && (until == null || game.board().topTile() < until);
    }

    private int moveLimit(Size played) {
        return maxMoves != null
                ? maxMoves
                : played.cells() > LARGEST_PLAYED_OUT ? MOVES_ON_LARGE_BOARDS : Integer.MAX_VALUE;
    }

    /** Returns the share of games that reached each tile, always covering 2048 to 32768 and the tile played for. */
    private SortedMap<Long, Double> reached(List<Result> results) {
        long[] tops = results.stream()
                .mapToLong(result -> result.game().board().topTile())
                .sorted()
                .toArray();
        LongSummaryStatistics listed = LongStream.of(
                        2048, 32_768, tops[0], tops[tops.length - 1], until == null ? 2048 : until)
                .summaryStatistics();
        SortedMap<Long, Double> shares = new TreeMap<>();
        for (long tile = listed.getMin(); tile > 0 && tile <= listed.getMax(); tile *= 2) {
            long least = tile;
            shares.put(
                    tile,
                    (double) Arrays.stream(tops).filter(top -> top >= least).count() / tops.length);
        }
        return shares;
    }
}
