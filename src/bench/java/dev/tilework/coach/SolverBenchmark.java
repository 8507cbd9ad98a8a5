package dev.tilework.coach;

import dev.tilework.coach.advice.Solution;
import dev.tilework.coach.exact.Cost;
import dev.tilework.coach.exact.ExactPosition;
import dev.tilework.coach.exact.Tablebase;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;

/** Times the solver on nearly empty formations and on whole small boards, each with an empty cache. Argument: a folder. */
public final class SolverBenchmark {
    private record Case(String name, String board, OptionalLong goal) {
        Case(String name, String board, long goal) {
            this(name, board, OptionalLong.of(goal));
        }
    }

    private static final List<Case> CASES = List.of(
            new Case("8 free to 128, first solve", "16384 8192 4096 2048/128 256 512 1024/0 0 0 2/0 0 0 2", 128),
            new Case("8 free to 128", "16384 8192 4096 2048/128 256 512 1024/0 0 0 2/0 0 0 2", 128),
            new Case("9 free to 256", "16384 8192 4096 2048/2 256 512 1024/0 0 0 2/0 0 0 2", 256),
            new Case("10 free to 256, a row and a half", "8192 4096 2048 1024/0 0 256 512/0 0 0 2/0 0 0 2", 256),
            new Case("10 free to 256, a 2x3 corner", "8192 4096 2048 0/256 512 1024 0/2 0 0 0/2 0 0 0", 256),
            new Case("2x4", "2 0 0 0/0 0 0 2", OptionalLong.empty()),
            new Case("3x3", "2 0 0/0 0 0/0 0 2", OptionalLong.empty()),
            new Case("10 free to 512, a row and a half", "16384 8192 4096 2048/0 0 512 1024/0 0 0 2/0 0 0 2", 512),
            new Case("10 free to 512, a 2x3 corner", "16384 8192 4096 0/512 1024 2048 0/2 0 0 0/2 0 0 0", 512));

    private SolverBenchmark() {}

    public static void main(String[] args) {
        Coach coach = new Coach(Path.of(args[0]));
        for (Case next : CASES) {
            Board board = Board.parse(next.board());
            Cost foreseen = new Tablebase()
                    .costToSolve(
                            next.goal().isPresent()
                                    ? ExactPosition.endgame(
                                                    board,
                                                    Rules.CLASSIC,
                                                    next.goal().getAsLong())
                                            .orElseThrow()
                                    : ExactPosition.all(board, Rules.CLASSIC).get(0));
            long start = System.nanoTime();
            Solution solution = coach.solution(board, Rules.CLASSIC, next.goal(), Progress.UNWATCHED)
                    .orElseThrow();
            System.out.printf(
                    "%-34s %6.2f s %6.1f MB   foreseen %6.2f s %6.1f MB   best move %.4f%n",
                    next.name(),
                    (System.nanoTime() - start) / 1e9,
                    coach.cacheBytes() / 1e6,
                    foreseen.seconds(),
                    foreseen.bytes() / 1e6,
                    solution.moves().get(0).value());
            coach.clearCache();
        }
    }
}
