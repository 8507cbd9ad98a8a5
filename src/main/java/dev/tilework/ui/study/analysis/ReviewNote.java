package dev.tilework.ui.study.analysis;

import dev.tilework.coach.review.Review;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Summary;
import dev.tilework.twenty48.Game;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What lists need to know of a review of the player's own game. It holds only while the game is as it was.
 *
 * @param mistakes how many of the player's mistakes had each reason, by the reason's code
 */
public record ReviewNote(
        String kind, Instant started, int moves, long score, double accuracy, Map<String, Integer> mistakes) {
    private static final int FIXED_FIELDS = 5;

    /** Only so many of a long game's mistakes are looked into. */
    private static final int MOST_MISTAKES = 500;

    static ReviewNote of(GameRecord record, Review review, double accuracy) {
        Map<String, Integer> mistakes = new TreeMap<>();
        Findings.mistakes(review)
                .filter(move -> Findings.isOwn(record, move))
                .limit(MOST_MISTAKES)
                .forEach(move -> TurningPoint.at(move, record.history(), review)
                        .reason()
                        .ifPresent(reason -> mistakes.merge(reason.code(), 1, Integer::sum)));
        Game game = record.game();
        return new ReviewNote(
                Kind.Tiles.of(game).key(), record.started(), game.moves(), game.score(), accuracy, mistakes);
    }

    /** A note that cannot be read is no loss: the next review of its game writes it again. */
    static Optional<ReviewNote> parse(String text) {
        List<String> fields = List.of(text.split(" ", -1));
        try {
            Map<String, Integer> mistakes = new TreeMap<>();
            for (String count : fields.subList(FIXED_FIELDS, fields.size())) {
                mistakes.put(
                        count.substring(0, count.indexOf(':')),
                        Integer.parseInt(count.substring(count.indexOf(':') + 1)));
            }
            return Optional.of(new ReviewNote(
                            fields.get(0),
                            Instant.ofEpochMilli(Long.parseLong(fields.get(1))),
                            Integer.parseInt(fields.get(2)),
                            Long.parseLong(fields.get(3)),
                            Double.parseDouble(fields.get(4)),
                            mistakes))
                    .filter(ReviewNote::isPossible);
        } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
            return Optional.empty();
        }
    }

    private boolean isPossible() {
        return accuracy >= 0
                && accuracy <= 100
                && moves >= 0
                && score >= 0
                && mistakes.values().stream().allMatch(count -> count >= 0 && count <= MOST_MISTAKES);
    }

    public boolean describes(Summary game) {
        return game.moves() == moves && game.score() == score;
    }

    String text() {
        StringBuilder text =
                new StringBuilder(kind + " " + started.toEpochMilli() + " " + moves + " " + score + " " + accuracy);
        mistakes.forEach(
                (code, count) -> text.append(' ').append(code).append(':').append(count));
        return text.toString();
    }
}
