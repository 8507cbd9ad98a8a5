package dev.tilework.coach.review;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Grade;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Turn;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Looks for each kind of praise, the rarer kinds first. */
final class PraiseFinder {
    private static final int FEWEST_FLAWLESS = 30;
    private static final int FEWEST_CORNERED = 20;
    private static final long SMALLEST_CORNER_TILE = 64;
    private static final double LEAST_CORNER_SHARE = 0.8;
    private static final int SHORTEST_RUN = 5;
    private static final int LONG_RUN = 25;

    private final History history;
    private final Review review;
    private final IntPredicate ownMoves;

    PraiseFinder(History history, Review review, IntPredicate ownMoves) {
        this.history = history;
        this.review = review;
        this.ownMoves = ownMoves;
    }

    Optional<Praise> find() {
        return noMistakes()
                .or(() -> bestRun(LONG_RUN))
                .or(this::keptCorner)
                .or(this::onlyMove)
                .or(() -> bestRun(SHORTEST_RUN))
                .or(this::madeTile);
    }

    private IntStream choices() {
        return IntStream.range(0, review.moves()).filter(ownMoves).filter(review::isChoice);
    }

    private boolean graded(int move, Grade grade) {
        return review.grade(move).equals(Optional.of(grade));
    }

    private Optional<Praise> noMistakes() {
        int moves = (int) choices().count();
        boolean flawless = choices().noneMatch(move -> graded(move, Grade.MISTAKE) || graded(move, Grade.BLUNDER));
        return flawless && moves >= FEWEST_FLAWLESS ? Optional.of(new Praise.NoMistakes(moves)) : Optional.empty();
    }

    private Optional<Praise> onlyMove() {
        return choices()
                .filter(move -> graded(move, Grade.BEST) && othersAreBlunders(review.verdict(move)))
                .boxed()
                .reduce((earlier, later) -> later)
                .map(Praise.FoundOnlyMove::new);
    }

    private static boolean othersAreBlunders(Verdict verdict) {
        Advice advice = verdict.advice();
        long blunders = advice.moves().stream()
                .filter(move -> advice.grade(move.direction()).equals(Optional.of(Grade.BLUNDER)))
                .count();
        return blunders >= 2 && blunders == advice.moves().size() - 1;
    }

    private Optional<Praise> bestRun(int shortest) {
        Praise.BestRun longest = new Praise.BestRun(0, 0);
        int first = 0;
        int length = 0;
        for (int move = 0; move < review.moves(); move++) {
            if (ownMoves.test(move) && review.isChoice(move) && graded(move, Grade.BEST)) {
                first = length == 0 ? move : first;
                length++;
                longest = length > longest.length() ? new Praise.BestRun(first, length) : longest;
            } else if (!ownMoves.test(move) || !review.verdict(move).forced()) {
                length = 0;
            }
        }
        return longest.length() >= shortest ? Optional.of(longest) : Optional.empty();
    }

    private Optional<Praise> keptCorner() {
        Game game = history.start();
        int counted = 0;
        int cornered = 0;
        for (int move = 0; move < review.moves(); move++) {
            game = game.replay(history.moveAt(move)).after();
            if (ownMoves.test(move) && game.board().topTile() >= SMALLEST_CORNER_TILE) {
                counted++;
                cornered += Layout.cornerOfLargest(game.board()).isPresent() ? 1 : 0;
            }
        }
        return counted >= FEWEST_CORNERED && cornered >= LEAST_CORNER_SHARE * counted
                ? Optional.of(new Praise.KeptCorner(game.board().topTile(), (double) cornered / counted))
                : Optional.empty();
    }

    private Optional<Praise> madeTile() {
        Optional<Praise> latest = Optional.empty();
        Game game = history.start();
        for (int move = 0; move < review.moves(); move++) {
            Turn turn = game.replay(history.moveAt(move));
            long top = turn.after().board().topTile();
            if (ownMoves.test(move) && top > Math.max(4, game.board().topTile())) {
                latest = Optional.of(new Praise.MadeTile(top));
            }
            game = turn.after();
        }
        return latest;
    }
}
