package dev.tilework.coach.search;

import dev.tilework.Games;
import dev.tilework.coach.Coach;
import dev.tilework.coach.Player;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.FlatBoard;
import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.network.Evaluator;
import dev.tilework.coach.network.NetworkLoader;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Rules;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The search's parts, on the positions of a real game, beside the move of the immutable board. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class SearchBenchmark {
    private static final int POSITIONS = 1024;
    private static final Budget BUDGET = Budget.nodes(1000);

    private final Evaluator network = new NetworkLoader().layout(0).byNetwork();
    private final TranspositionTable table = new TranspositionTable();
    private final Board[] boards = new Board[POSITIONS];
    private final long[] packed = new long[POSITIONS];
    private final Direction[] played = new Direction[POSITIONS];
    private int next;

    @Setup
    public void playAGame() {
        Player player = Coach.withoutCache().player(BUDGET);
        Game game = Game.start(Rules.CLASSIC, Games.FOUR, 1);
        for (int move = 0; move < POSITIONS; move++) {
            boards[move] = game.board();
            packed[move] = PackedBoard.pack(FlatBoard.exponents(game.board()), Games.FOUR);
            played[move] = player.choose(game.board(), game.rules()).orElseThrow();
            game = game.play(played[move]).orElseThrow().after();
        }
    }

    @Benchmark
    public MoveResult immutableMove() {
        return boards[advance()].move(played[next]);
    }

    @Benchmark
    public long packedMove() {
        return network.moves().slide(packed[advance()], next % Directions.COUNT);
    }

    @Benchmark
    public float networkValue() {
        return network.value(packed[advance()]);
    }

    @Benchmark
    public float oneMoveTwoDeep() {
        table.reset(BUDGET);
        return new NetworkSearch(network, table, new BudgetTracker(BUDGET), packed[advance()], Rules.CLASSIC)
                .rate(Directions.way(played[next]), 2);
    }

    private int advance() {
        next = (next + 1) % POSITIONS;
        return next;
    }
}
