package dev.tilework.ui.stats;

import dev.tilework.record.Kind;
import dev.tilework.record.Milestone;
import dev.tilework.record.Statistics;
import dev.tilework.record.Summary;
import dev.tilework.ui.controls.Bars;
import dev.tilework.ui.controls.DropDown;
import dev.tilework.ui.controls.FigureBox;
import dev.tilework.ui.controls.Graph;
import dev.tilework.ui.controls.Screen;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.text.Figures;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;

public final class StatisticsView implements Screen {
    private static final int MOST_GAMES_MARKED = 40;

    @FXML
    private DropDown kind;

    @FXML
    private ToggleButton withAssisted;

    @FXML
    private Label empty;

    @FXML
    private Node results;

    @FXML
    private FigureBox games;

    @FXML
    private FigureBox best;

    @FXML
    private FigureBox mean;

    @FXML
    private Graph scores;

    @FXML
    private Label topScore;

    @FXML
    private Label firstDate;

    @FXML
    private Label lastDate;

    @FXML
    private Bars wins;

    @FXML
    private Label topsTitle;

    @FXML
    private Bars tops;

    @FXML
    private Node races;

    @FXML
    private Bars fastest;

    @FXML
    private Bars fewest;

    private final StatisticsViewModel model;
    private final Messages messages;
    private final Parent root;

    public StatisticsView(StatisticsViewModel model) {
        this.model = model;
        messages = model.services.messages();
        root = Views.load(this, Parent.class, messages);
        kind.offer(model.kinds, messages::fullName, model.kind, messages);
        withAssisted.selectedProperty().bindBidirectional(model.withAssisted);
        Views.showWhen(withAssisted, model.kind.map(Kind.Tiles.class::isInstance));
        Views.showWhen(empty, model.statistics.map(figures -> figures.games().isEmpty()));
        Views.showWhen(results, model.statistics.map(figures -> !figures.games().isEmpty()));
        Views.showWhen(races, model.statistics.map(figures -> !figures.fastest().isEmpty()));
        Views.showWhen(
                wins,
                model.kind.map(chosen ->
                        !(chosen instanceof Kind.Tiles tiles) || tiles.rules().goal(tiles.size()) > 0));
        model.statistics.subscribe(this::draw);
    }

    private void draw(Statistics figures) {
        List<Summary> played = figures.games();
        games.figure().set(Figures.grouped(played.size()));
        best.figure().set(Figures.grouped(figures.bestScore()));
        mean.figure().set(Figures.grouped(figures.meanScore()));
        wins.show(List.of(new Bars.Bar(
                messages.get("winRate"), figures.winRate(), Figures.percent(figures.winRate()), Styles.ACCENT)));
        if (!played.isEmpty()) {
            scores.show(
                    played.stream().mapToDouble(Summary::score).toArray(),
                    IntStream.range(0, played.size() > MOST_GAMES_MARKED || played.size() == 1 ? 0 : played.size())
                            .toArray());
            topScore.setText(Figures.grouped(figures.bestScore()));
            firstDate.setText(dateOf(played.get(0)));
            lastDate.setText(dateOf(played.get(played.size() - 1)));
            drawTops(figures, played.get(0).isSnake());
        }
        drawRaces(fastest, figures.fastest(), Milestone::millis, Figures::clock);
        drawRaces(fewest, figures.fastest(), Milestone::moves, Figures::grouped);
    }

    private void drawTops(Statistics figures, boolean snake) {
        topsTitle.setText(messages.get(snake ? "finalLengths" : "topTiles"));
        List<Bars.Bar> bars = new ArrayList<>();
        figures.topCounts().forEach((top, count) -> {
            double share = (double) count / figures.games().size();
            bars.add(
                    0,
                    new Bars.Bar(
                            snake ? top + "–" + (top + figures.lengthBand() - 1) : String.valueOf(top),
                            share,
                            Figures.joined(Figures.grouped(count), Figures.percent(share)),
                            snake ? Styles.named(Styles.BAR, "snake") : Styles.tile(top)));
        });
        tops.show(bars);
    }

    private static void drawRaces(
            Bars chart, List<Milestone> milestones, ToLongFunction<Milestone> measure, LongFunction<String> words) {
        double longest =
                Math.max(1, milestones.stream().mapToLong(measure).max().orElse(1));
        chart.show(milestones.stream()
                .map(reached -> new Bars.Bar(
                        String.valueOf(reached.tile()),
                        measure.applyAsLong(reached) / longest,
                        words.apply(measure.applyAsLong(reached)),
                        Styles.tile(reached.tile())))
                .toList());
    }

    private String dateOf(Summary game) {
        return game.started()
                .atZone(model.services.workers().clock().get().getZone())
                .toLocalDate()
                .toString();
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public Node firstFocus() {
        return kind;
    }

    @Override
    public void shown() {

        model.shown();
        draw(model.statistics.get());
    }
}
