package dev.tilework.ui.library.stats;

import dev.tilework.history.Kind;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Bars;
import dev.tilework.ui.kit.controls.DropDown;
import dev.tilework.ui.kit.controls.FigureBox;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.board.LevelCard;
import dev.tilework.ui.study.form.Form;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;

public final class StatisticsView extends Screen {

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
    private Chart scores;

    @FXML
    private Bars wins;

    @FXML
    private Label topsTitle;

    @FXML
    private Bars tops;

    @FXML
    private Node coached;

    @FXML
    private LevelCard level;

    @FXML
    private Chart levels;

    @FXML
    private Node measured;

    @FXML
    private Bars habits;

    @FXML
    private Node weakest;

    @FXML
    private Label workOn;

    @FXML
    private Label howTo;

    @FXML
    private ActionButton train;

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

        follow(report, this::draw);
        Views.showWhen(coached, model.form().map(Optional::isPresent));
        follow(model.form(), form -> form.ifPresent(known -> drawForm(known, model)));
        focusOn(kind);
    }

    private void drawForm(Form form, StatisticsViewModel model) {
        level.show(form, messages);
        Views.show(levels, form.games().size() > 1);
        levels.show(
                form.trend().stream().map(stood -> (double) stood.score()).toList(),
                form.games().size(),
                messages);
        HabitRows rows = new HabitRows(form, messages);
        habits.show(rows.bars());
        Views.show(measured, !rows.bars().isEmpty());
        Views.show(weakest, rows.weakest().isPresent());
        rows.weakest().ifPresent(habit -> {
            workOn.setText(rows.workOn(habit));
            howTo.setText(rows.commentary().advice(habit));
            train.setOnAction(event -> model.train(habit));
        });
    }

    private void draw(Report report) {
        games.figure().set(report.games());
        best.figure().set(report.best());
        mean.figure().set(report.mean());
        wins.show(report.wins());
        scores.show(report.scores(), report.scores().size(), messages);
        Views.show(overTime, report.scores().size() > 1);

        topsTitle.setText(report.endingsTitle());
        tops.show(report.endings());
        fastest.show(report.fastest());
        fewest.show(report.fewest());
    }
}
