package dev.tilework.coach;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.advice.Solution;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Predicate;

/**
 * Holds estimates against exact chances, on positions that the coach would not reach by itself: those of a player who
 * follows an endgame's table, but makes one move in ten at random. Every chain folds to the next big tile, so the exact
 * chance is one that the estimate should reach. Arguments: a folder for tables, and optionally the largest goal.
 */
public final class FootingBenchmark {
    private static final int POSITIONS = 50;
    private static final int MOST_GAMES = 200;
    private static final int MOVES_BETWEEN_POSITIONS = 12;
    private static final double SLIPS = 0.1;
    private static final double LEAST_CHANCE = 0.3;
    private static final Budget STUDY = Budget.nodes(80_000);

    private record Endgame(String name, String held, long goal) {}

    private static final List<Endgame> ENDGAMES = List.of(
            new Endgame("snake, four large tiles", "4096 2048 1024 512/0 0 128 256/0 0 0 0", 128),
            new Endgame("row from the corner, four", "4096 2048 1024 512/256 128 0 0/0 0 0 0", 128),
            new Endgame("block, four", "4096 512 256 0/2048 1024 128 0/0 0 0 0", 128),
            new Endgame("snake, five", "8192 4096 2048 1024/0 128 256 512/0 0 0 0", 128),
            new Endgame("row from the corner, five", "8192 4096 2048 1024/512 256 128 0/0 0 0 0", 128),
            new Endgame("row from the corner, five", "8192 4096 2048 1024/512 256 0 0/0 0 0 0", 256),
            new Endgame("folded block, five", "8192 4096 2048 0/256 512 1024 0/128 0 0 0", 128),
            new Endgame("folded block, six", "16384 8192 4096 0/512 1024 2048 0/256 0 0 0", 256),
            new Endgame("row from the corner, six", "16384 8192 4096 2048/1024 512 256 0/0 0 0 0", 256),
            new Endgame("snake, six", "16384 8192 4096 2048/0 0 512 1024/0 0 0 0", 512),
            new Endgame("row from the corner, six", "16384 8192 4096 2048/1024 512 0 0/0 0 0 0", 512),
            new Endgame("block, six", "16384 2048 1024 0/8192 4096 512 0/0 0 0 0", 512));

    private record Trial(List<RatedMove> exact, Advice advice) {
        double bestChance() {
            return exact.get(0).value();
        }

        Optional<Double> figure() {
            return advice.moves().get(0).outlook() instanceof Outlook.EstimatedChance estimate
                    ? Optional.of(estimate.chance())
                    : Optional.empty();
        }

        boolean isFarTooLow() {
            return figure().filter(chance -> chance < bestChance() - 0.15).isPresent();
        }

        /** A move that breaks the formation has no exact chance to be held against. */
        boolean advisesAWorseMove() {
            Direction advised = advice.best().orElseThrow();
            return figure().isPresent()
                    && exact.stream()
                            .anyMatch(move -> move.direction() == advised && move.value() < bestChance() - 0.02);
        }

        boolean callsAGoodMoveAnError() {
            return exact.stream()
                    .filter(move -> move.value() >= bestChance() - 0.01)
                    .anyMatch(move -> advice.grade(move.direction())
                            .filter(Grade::isError)
                            .isPresent());
        }
    }

    private final Coach solver;
    private final Coach unprepared = Coach.withoutCache();

    private FootingBenchmark(Coach solver) {
        this.solver = solver;
    }

    public static void main(String[] args) {
        FootingBenchmark benchmark = new FootingBenchmark(new Coach(Path.of(args[0])));
        long largestGoal = args.length > 1 ? Long.parseLong(args[1]) : Coach.LARGEST_GOAL;
        System.out.printf(
                "%-31s %9s %9s %11s %12s %12s%n", "", "positions", "a figure", "15 too low", "2 worse", "false error");
        List<Trial> all = new ArrayList<>();
        for (Endgame endgame : ENDGAMES) {
            if (endgame.goal() <= largestGoal) {
                List<Trial> trials = benchmark.trials(endgame);
                report(endgame.name() + ", to " + endgame.goal(), trials);
                all.addAll(trials);
            }
        }
        report("all", all);
    }

    private List<Trial> trials(Endgame endgame) {
        List<Trial> trials = new ArrayList<>();
        Random random = new Random(1);
        for (int games = 0; games < MOST_GAMES && trials.size() < POSITIONS; games++) {
            Game game = Game.from(Rules.CLASSIC, Board.parse(endgame.held() + "/2 0 4 2"), 0, random.nextLong());
            List<RatedMove> exact = solve(game, endgame);
            while (trials.size() < POSITIONS
                    && !exact.isEmpty()
                    && exact.get(0).value() >= LEAST_CHANCE
                    && exact.get(0).value() < 1) {
                if (random.nextInt(MOVES_BETWEEN_POSITIONS) == 0) {
                    trials.add(new Trial(exact, unprepared.hint(game.board(), game.rules(), STUDY)));
                }
                RatedMove move = exact.get(random.nextDouble() < SLIPS ? random.nextInt(exact.size()) : 0);
                game = game.play(move.direction()).orElseThrow().after();
                exact = move.value() < LEAST_CHANCE ? List.of() : solve(game, endgame);
            }
        }
        return trials;
    }

    private List<RatedMove> solve(Game game, Endgame endgame) {
        return solver.solution(game.board(), game.rules(), OptionalLong.of(endgame.goal()), Progress.UNWATCHED)
                .map(Solution::moves)
                .orElseThrow();
    }

    private static void report(String name, List<Trial> trials) {
        System.out.printf(
                "%-36s %4d %9d %11d %12d %12d%n",
                name,
                trials.size(),
                count(trials, trial -> trial.figure().isPresent()),
                count(trials, Trial::isFarTooLow),
                count(trials, Trial::advisesAWorseMove),
                count(trials, Trial::callsAGoodMoveAnError));
    }

    private static long count(List<Trial> trials, Predicate<Trial> test) {
        return trials.stream().filter(test).count();
    }
}
