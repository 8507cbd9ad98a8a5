package dev.tilework.ui.study.analysis;

import dev.tilework.coach.review.Praise;
import dev.tilework.coach.review.Report;
import dev.tilework.coach.review.Review;
import dev.tilework.coach.review.Slip;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * What a review comes to. Moves that the coach made or pointed out count towards none of it.
 *
 * @param own whether the game is the player's, and not someone's that was brought in
 * @param turningPoints the weightiest first
 * @param errors the costliest first
 * @param tilesMade the move, counted from 0, that made each large tile
 */
public record Findings(
        Report report,
        boolean own,
        Optional<Praise> praise,
        List<Slip> turningPoints,
        Optional<Slip> lostAt,
        List<Slip> errors,
        Map<Integer, Long> tilesMade) {
    private static final int MOST_ERRORS = 20;
    private static final long SMALLEST_MARKED_TILE = 64;

    /** Replays the game, and so takes time in proportion to its moves. */
    static Findings of(History history, Report report, boolean own) {
        Review review = report.review();
        List<Slip> errors = review.errors()
                .filter(report::isOwn)
                .boxed()
                .sorted(Comparator.comparingDouble(move -> -review.verdict(move).shareLost()))
                .limit(MOST_ERRORS)
                .map(move -> report.slip(history, move))
                .toList();
        return new Findings(
                report,
                own,
                Praise.find(history, review, move -> own && report.isOwn(move)),
                report.turningPoints(history),
                report.lostAt(history),
                errors,
                tilesMade(history));
    }

    public Review review() {
        return report.review();
    }

    /** Returns the graph's level at each position. The last is repeated, since there is one more position than moves. */
    public double[] levels() {
        int moves = review().moves();
        return IntStream.range(0, moves == 0 ? 0 : moves + 1)
                .mapToDouble(move -> review().graphLevel(Math.min(move, moves - 1)))
                .toArray();
    }

    private static Map<Integer, Long> tilesMade(History history) {
        Map<Integer, Long> made = new TreeMap<>();
        Game game = history.start();
        for (int move = 0; move < history.cursor(); move++) {
            long before = game.board().topTile();
            game = game.replay(history.moveAt(move)).after();
            if (game.board().topTile() > Math.max(before, SMALLEST_MARKED_TILE / 2)) {
                made.put(move, game.board().topTile());
            }
        }
        return made;
    }
}
