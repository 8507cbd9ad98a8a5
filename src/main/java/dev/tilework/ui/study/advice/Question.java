package dev.tilework.ui.study.advice;

import dev.tilework.coach.Coach;
import dev.tilework.coach.Goal;
import dev.tilework.coach.LongSolve;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Warning;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.review.Fault;
import dev.tilework.coach.review.Merit;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Turn;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Something that a screen wants to know of the coach. Equal questions have the same answer. */
public interface Question<T> {
    /** Runs off the JavaFX thread. The result is empty if there is no answer, or the search for it was stopped. */
    Optional<T> put(Coach coach, Progress progress);

    /** A hint in the time of a few frames, which at a level is the whole answer. */
    record Glance(Board board, Rules rules, Viewpoint viewpoint) implements Question<Hint> {
        private static final double MILLIS = 40;
        private static final double LEAST_MILLIS = 2;

        @Override
        public Optional<Hint> put(Coach coach, Progress progress) {
            // Time spent loading the weights comes off the thinking, so that the first hint is not slow twice over.
            long began = System.nanoTime();
            Level level = coach.levelFor(board, rules, viewpoint.level());
            if (level instanceof Level.Rated) {
                Advice advice = coach.hint(board, rules, level, viewpoint.home(), Budget.nodes(0));
                return Optional.of(new Hint(advice, Merit.find(board, rules, advice, viewpoint.home()), true));
            }
            coach.prepare(board, rules);
            double left = MILLIS - (System.nanoTime() - began) / 1e6;
            return Optional.of(new Hint(
                    coach.hint(board, rules, Budget.millis(Math.max(LEAST_MILLIS, left))), Optional.empty(), false));
        }
    }

    /** The considered answer, which a review gives too. */
    record Study(Board board, Rules rules, Viewpoint viewpoint) implements Question<Advice> {
        @Override
        public Optional<Advice> put(Coach coach, Progress progress) {
            Level level = coach.levelFor(board, rules, viewpoint.level());
            return level instanceof Level.Rated
                    ? Optional.of(coach.hint(board, rules, level, viewpoint.home(), Budget.nodes(0)))
                    : coach.study(board, rules, progress);
        }
    }

    /** The moves that a coach would stop. */
    record Warnings(Board board, Rules rules, Viewpoint viewpoint) implements Question<Warning> {
        @Override
        public Optional<Warning> put(Coach coach, Progress progress) {
            return coach.warning(board, rules, viewpoint.level(), viewpoint.home());
        }
    }

    /** Why the best move is good. */
    record WhyBest(Board board, Rules rules, Advice advice, Home home) implements Question<Merit> {
        @Override
        public Optional<Merit> put(Coach coach, Progress progress) {
            return Merit.find(board, rules, advice, home);
        }
    }

    /** Why one move is worse than another. */
    record Why(Board board, Rules rules, Direction worse, Direction better, Home home) implements Question<Fault> {
        @Override
        public Optional<Fault> put(Coach coach, Progress progress) {
            return Fault.find(board, rules, worse, better, home);
        }
    }

    /**
     * A study for a chosen goal. Until a long solve has made its table it is an estimate, since another goal's exact
     * figures would be taken for this one's.
     */
    record StudyFor(Board board, Rules rules, long goal) implements Question<Advice> {
        @Override
        public Optional<Advice> put(Coach coach, Progress progress) {
            if (!isGoal(coach, board, rules, goal)) {
                return coach.study(board, rules, progress);
            }
            return coach.longSolve(board, rules, goal).isEmpty()
                    ? coach.study(board, rules, goal, progress)
                    : Optional.of(coach.estimate(board, rules));
        }
    }

    /** The long solve that a chosen goal needs. */
    record SolvableFor(Board board, Rules rules, long goal) implements Question<LongSolve> {
        @Override
        public Optional<LongSolve> put(Coach coach, Progress progress) {
            return isGoal(coach, board, rules, goal) ? coach.longSolve(board, rules, goal) : Optional.empty();
        }
    }

    /** A goal that was chosen lapses once it has been made, or its formation has gone. */
    private static boolean isGoal(Coach coach, Board board, Rules rules, long tile) {
        return coach.goals(board, rules).stream().anyMatch(goal -> goal.tile() == tile);
    }

    /** The goals that can be chosen. */
    record Goals(Board board, Rules rules) implements Question<List<Goal>> {
        @Override
        public Optional<List<Goal>> put(Coach coach, Progress progress) {
            return Optional.of(coach.goals(board, rules));
        }
    }

    /** The long solve that would make the answers here exact or truer. */
    record Solvable(Board board, Rules rules) implements Question<LongSolve> {
        @Override
        public Optional<LongSolve> put(Coach coach, Progress progress) {
            return coach.longSolve(board, rules);
        }
    }

    /** Whether a long solve came to its end. */
    record Solve(LongSolve solve) implements Question<Boolean> {
        @Override
        public Optional<Boolean> put(Coach coach, Progress progress) {
            return Optional.of(coach.solve(solve, progress));
        }
    }

    /** How the coach would have this player go on for a few moves. */
    record PlayOn(Game from, int moves, Viewpoint viewpoint) implements Question<List<Turn>> {
        private static final double MILLIS_A_MOVE = 20;

        @Override
        public Optional<List<Turn>> put(Coach coach, Progress progress) {
            Function<Game, Optional<Turn>> next = game -> coach.hint(
                            game.board(),
                            game.rules(),
                            coach.levelFor(game.board(), game.rules(), viewpoint.level()),
                            viewpoint.home(),
                            Budget.millis(MILLIS_A_MOVE))
                    .best()
                    .flatMap(game::play);
            return Optional.of(Stream.iterate(
                            next.apply(from),
                            Optional::isPresent,
                            turn -> turn.map(Turn::after).flatMap(next))
                    .limit(moves)
                    .flatMap(Optional::stream)
                    .toList());
        }
    }
}
