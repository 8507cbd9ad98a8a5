package dev.tilework.coach.review;

import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.board.Directions;
import dev.tilework.coach.network.NetworkLoader;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The verdicts on a game's moves, counted from 0. They are kept as arrays, since a game may have millions. */
public final class Review {
    private static final Budget BUDGET = Budget.nodes(6000);

    /** The mean share lost at which accuracy falls to 1/e. */
    private static final double ACCURACY_SCALE = 0.015;

    private final float[] values;
    private final float[] outlook;
    private final Direction[] played;
    private final Grade[] grades;
    private final BitSet inPoints = new BitSet();
    private final DoubleSummaryStatistics sharesLost = new DoubleSummaryStatistics();

    private Review(int moves) {
        values = new float[moves * Directions.COUNT];
        Arrays.fill(values, Float.NaN);
        outlook = new float[moves];
        played = new Direction[moves];
        grades = new Grade[moves];
    }

    /**
     * Reviews the moves before the cursor on a budget of nodes, so the same game always gets the same review. The
     * coach is shown one board at a time.
     *
     * @param progress told how many moves are done; it returns false to give up, which leaves the result empty
     */
    public static Optional<Review> of(History history, NetworkLoader knowledge, IntPredicate progress) {
        Coach coach = new Coach(knowledge);
        Review review = new Review(history.cursor());
        Game game = history.start();
        for (int move = 0; move < review.moves(); move++) {
            Move made = history.moveAt(move);
            review.keep(
                    move,
                    game.score(),
                    new Verdict(made.direction(), coach.advise(game.board(), game.rules(), BUDGET)));
            game = game.replay(made).after();
            if (!progress.test(move + 1)) {
                return Optional.empty();
            }
        }
        return Optional.of(review);
    }

    private void keep(int move, long score, Verdict verdict) {
        Advice advice = verdict.advice();
        advice.ratings()
                .forEach(rating ->
                        values[move * Directions.COUNT + Directions.ALL.indexOf(rating.direction())] = (float) rating.value());
        inPoints.set(move, advice.unit() == Advice.Unit.POINTS);
        played[move] = verdict.played();
        Verdict kept = verdict(move);
        grades[move] = kept.grade();
        if (inPoints.get(0)) {
            // Once tiles outgrow the network there are no points to add, and the outlook holds its last level.
            outlook[move] = inPoints.get(move)
                    ? (float) (score + advice.valueOf(verdict.played()))
                    : Math.max((float) score, outlook[move - 1]);
        } else {
            outlook[move] = (float) advice.valueOf(verdict.played());
        }
        if (!kept.forced()) {
            sharesLost.accept(kept.shareLost());
        }
    }

    public int moves() {
        return played.length;
    }

    public Verdict verdict(int move) {
        List<Advice.Rating> ratings = new ArrayList<>();
        for (int way = 0; way < Directions.COUNT; way++) {
            float value = values[move * Directions.COUNT + way];
            if (!Float.isNaN(value)) {
                ratings.add(new Advice.Rating(Directions.ALL.get(way), value));
            }
        }
        return new Verdict(
                played[move], new Advice(ratings, inPoints.get(move) ? Advice.Unit.POINTS : Advice.Unit.RATING));
    }

    public Grade grade(int move) {
        return grades[move];
    }

    /** Returns the expected final score after the move, or its rating where the coach has no points. */
    public double outlook(int move) {
        return outlook[move];
    }

    /** Returns a figure from 0 to 100 that falls with the mean share lost by the moves where there was a choice. */
    public double accuracy() {
        return 100 * Math.exp(-sharesLost.getAverage() / ACCURACY_SCALE);
    }

    public long count(Grade grade) {
        return Arrays.stream(grades).filter(grade::equals).count();
    }

    /** Returns the inaccuracies, mistakes and blunders, in the order of play. */
    public IntStream errors() {
        return IntStream.range(0, moves()).filter(move -> grades[move].isError());
    }
}
