package dev.tilework.ui.library.stats;

import dev.tilework.history.Kind;
import dev.tilework.history.Milestone;
import dev.tilework.history.Statistics;
import dev.tilework.history.Summary;
import dev.tilework.ui.kit.controls.Bar;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;

/** The statistics of one kind of game, in words and bars. A chart with no bars is not shown. */
record Report(
        List<Double> scores,
        String games,
        String best,
        String mean,

        List<Bar> wins,
        String endingsTitle,
        List<Bar> endings,
        List<Bar> fastest,
        List<Bar> fewest) {

    static Report of(Statistics figures, Messages messages) {
        List<? extends Summary> played = figures.games();

        List<Milestone> milestones = figures instanceof Statistics.Tiles tiles ? tiles.fastest() : List.of();
        return new Report(
                played.stream().map(game -> (double) game.score()).toList(),
                messages.number(played.size()),
                messages.number(figures.bestScore()),
                messages.number(figures.meanScore()),
                wins(figures, messages),
                messages.get(figures instanceof Statistics.Snake ? "finalLengths" : "topTiles"),
                endings(figures, messages),
                races(milestones, Milestone::millis, millis -> Figures.stopwatch(millis, messages)),
                races(milestones, Milestone::moves, messages::number));
    }

    /** Only a game with a goal has a win rate. */
    private static List<Bar> wins(Statistics figures, Messages messages) {
        if (figures instanceof Statistics.Tiles tiles && !tiles.games().isEmpty()) {
            Kind.Tiles kind = tiles.games().get(0).kind();
            if (kind.rules().goal(kind.size()) > 0) {
                return List.of(new Bar(
                        messages.get("winRate"), tiles.winRate(), messages.percent(tiles.winRate()), Styles.ACCENT));
            }
        }
        return List.of();
    }

    private static List<Bar> endings(Statistics figures, Messages messages) {
        long band = figures instanceof Statistics.Snake snake ? snake.lengthBand() : 0;
        Map<Long, Integer> counts = figures instanceof Statistics.Snake snake
                ? snake.lengthCounts()
                : ((Statistics.Tiles) figures).topTileCounts();
        List<Bar> bars = new ArrayList<>();
        counts.forEach((from, count) -> {
            double share = (double) count / figures.games().size();
            bars.add(
                    0,
                    new Bar(
                            band > 0 ? from + "–" + (from + band - 1) : String.valueOf(from),
                            share,
                            Figures.joined(messages.number(count), messages.percent(share)),
                            band > 0 ? Styles.named(Styles.BAR, "snake") : Styles.tile(from)));
        });
        return bars;
    }

    private static List<Bar> races(
            List<Milestone> milestones, ToLongFunction<Milestone> measure, LongFunction<String> words) {
        double longest =
                Math.max(1, milestones.stream().mapToLong(measure).max().orElse(1));
        return milestones.stream()
                .map(reached -> new Bar(
                        String.valueOf(reached.tile()),
                        measure.applyAsLong(reached) / longest,
                        words.apply(measure.applyAsLong(reached)),
                        Styles.tile(reached.tile())))
                .toList();
    }
}
