package dev.tilework.ui.study.analysis;

import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.review.Praise;
import dev.tilework.coach.review.Review;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.twenty48.History;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * What a review comes to. The coach's own moves count towards none of it.
 *
 * @param recent the accuracies of the player's last other games of the same kind, newest first
 */
public record Findings(
        Review review,
        OptionalDouble accuracy,
        Optional<Praise> praise,
        List<TurningPoint> turningPoints,
        List<GameStage> stages,
        List<Double> recent) {
    private static final int MOST_MARKS = 40;

    /** Replays the game, and so takes time in proportion to its moves. */
    static Findings of(GameRecord record, Review review, List<Double> recent) {
        History history = record.history();
        IntPredicate human = move -> !record.byCoach(move);
        return new Findings(
                review,
                review.accuracy(human),
                Praise.find(history, review, move -> isOwn(record, move)),
                review.turningPoints(human).stream()
                        .map(move -> TurningPoint.at(move, history, review))
                        .toList(),
                GameStage.of(history, review, human),
                recent);
    }

    /** Returns whether the player made this move, and neither the coach nor someone whose game was brought in. */
    public static boolean isOwn(GameRecord record, int move) {
        return record.origin() != Origin.Undated.IMPORTED && !record.byCoach(move);
    }

    public Optional<TurningPoint> costliest() {
        return turningPoints.stream()
                .max(Comparator.comparingDouble(point -> point.verdict().shareLost()));
    }

    /** Returns the graph's level at each position. The last is repeated, since there is one more position than moves. */
    public double[] levels() {
        return IntStream.range(0, review.moves() == 0 ? 0 : review.moves() + 1)
                .mapToDouble(move -> review.graphLevel(Math.min(move, review.moves() - 1)))
                .toArray();
    }

    /** Returns the costliest mistakes and blunders. */
    public int[] worstMoves() {
        return mistakes(review)
                .boxed()
                .sorted(Comparator.comparingDouble(move -> -review.verdict(move).shareLost()))
                .limit(MOST_MARKS)
                .mapToInt(Integer::intValue)
                .toArray();
    }

    static IntStream mistakes(Review review) {
        return review.errors()
                .filter(move -> review.grade(move)
                        .filter(grade -> grade != Grade.INACCURACY)
                        .isPresent());
    }
}
