package dev.tilework.ui.library.stats;

import dev.tilework.history.Summary;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.analysis.ReasonText;
import dev.tilework.ui.study.analysis.ReviewNote;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * How accurately a kind of game has been played, as far as its games have been reviewed.
 *
 * @param accuracies oldest first
 */
record Trend(List<Double> accuracies, String best, String summary, String commonestMistake) {
    private static final int RECENT_GAMES = 10;

    static Trend of(List<? extends Summary> oldestFirst, Map<String, ReviewNote> notes, Messages messages) {
        List<ReviewNote> reviewed = oldestFirst.stream()
                .map(game -> notes.get(game.id()))
                .filter(Objects::nonNull)
                .toList();
        List<Double> accuracies = reviewed.stream().map(ReviewNote::accuracy).toList();
        List<Double> recent = accuracies.subList(Math.max(0, accuracies.size() - RECENT_GAMES), accuracies.size());
        String mean = new AdviceText(messages)
                .accuracy(recent.stream().mapToDouble(Double::doubleValue).average());
        Map<String, Integer> mistakes = new TreeMap<>();
        reviewed.forEach(note -> note.mistakes()
                .forEach((code, count) -> mistakes.merge(new ReasonText(messages).kind(code), count, Integer::sum)));
        mistakes.remove("");
        return new Trend(
                accuracies,
                new AdviceText(messages)
                        .accuracy(accuracies.stream()
                                .mapToDouble(Double::doubleValue)
                                .max()),
                recent.isEmpty() ? messages.get("noReviewsYet") : messages.count("recentAccuracy", recent.size(), mean),
                mistakes.entrySet().stream()
                        .max(Map.Entry.comparingByValue())
                        .map(commonest -> messages.count("commonestMistake", commonest.getValue(), commonest.getKey()))
                        .orElse(""));
    }
}
