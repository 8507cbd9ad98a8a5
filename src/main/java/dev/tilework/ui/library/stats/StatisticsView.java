package dev.tilework.ui.library.stats;

import dev.tilework.history.Kind;
import dev.tilework.ui.kit.controls.Bars;
import dev.tilework.ui.kit.controls.DropDown;
import dev.tilework.ui.kit.controls.FigureBox;
import dev.tilework.ui.kit.controls.Graph;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;

public final class StatisticsView extends Screen {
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
    private Node overTime;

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
    private Node reviewed;

    @FXML
    private Graph accuracies;

    @FXML
    private Label topAccuracy;

    @FXML
    private Label accuracySummary;

    @FXML
    private Label commonestMistake;

    @FXML
    private Node races;

    @FXML
    private Bars fastest;

    @FXML
    private Bars fewest;

    public StatisticsView(StatisticsViewModel model, Messages messages) {
        super(messages);
        kind.offer(model.kinds(), model::nameOf, model.kind(), model::choose, messages);
        withAssisted.setSelected(true);
        withAssisted.selectedProperty().subscribe(model::includeAssisted);
        ObservableValue<Report> report = model.report();
        Views.showWhen(withAssisted, model.kind().map(Kind.Tiles.class::isInstance));
        Views.showWhen(empty, report.map(shown -> shown.scores().isEmpty()));
        Views.showWhen(results, report.map(shown -> !shown.scores().isEmpty()));
        Views.showWhen(races, report.map(shown -> !shown.fastest().isEmpty()));
        Views.showWhen(wins, report.map(shown -> !shown.wins().isEmpty()));
        Views.showWhen(
                reviewed,
                model.kind()
                        .flatMap(chosen -> report.map(shown ->
                                chosen instanceof Kind.Tiles && !shown.scores().isEmpty())));
        report.subscribe(this::draw);
        model.trend().subscribe(this::drawTrend);
        focusOn(kind);
    }

    private void drawTrend(Trend trend) {
        plot(accuracies, trend.accuracies());
        topAccuracy.setText(trend.best());
        Views.show(accuracies.getParent(), trend.accuracies().size() > 1);
        accuracySummary.setText(trend.summary());
        commonestMistake.setText(trend.commonestMistake());
        Views.show(commonestMistake, !trend.commonestMistake().isEmpty());
    }

    private static void plot(Graph graph, List<Double> values) {
        int marked = values.size() > MOST_GAMES_MARKED || values.size() == 1 ? 0 : values.size();
        graph.show(
                values.stream().mapToDouble(Double::doubleValue).toArray(),
                IntStream.range(0, marked).toArray());
    }

    private void draw(Report report) {

        games.figure().set(report.games());
        best.figure().set(report.best());
        mean.figure().set(report.mean());
        wins.show(report.wins());
        plot(scores, report.scores());
        Views.show(overTime, report.scores().size() > 1);
        topScore.setText(report.best());
        firstDate.setText(report.firstDate());
        lastDate.setText(report.lastDate());
        topsTitle.setText(report.endingsTitle());
        tops.show(report.endings());
        fastest.show(report.fastest());
        fewest.show(report.fewest());
    }
}
