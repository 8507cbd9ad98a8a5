package dev.tilework.ui.study.review;

import dev.tilework.ui.kit.board.Thumbnail;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Bars;
import dev.tilework.ui.kit.controls.FigureBox;
import dev.tilework.ui.kit.controls.Graph;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.analysis.Findings;
import dev.tilework.ui.study.analysis.GameStage;
import dev.tilework.ui.study.analysis.TurningPoint;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

public final class SummaryView extends Screen {
    @FXML
    private FigureBox accuracy;

    @FXML
    private Node waiting;

    @FXML
    private Label offer;

    @FXML
    private Bars progress;

    @FXML
    private ActionButton start;

    @FXML
    private ScrollPane done;

    @FXML
    private Label headline;

    @FXML
    private Label detail;

    @FXML
    private Graph graph;

    @FXML
    private Label stagesCaption;

    @FXML
    private HBox stages;

    @FXML
    private VBox points;

    @FXML
    private ActionButton watch;

    @FXML
    private ActionButton share;

    private final SummaryViewModel model;

    public SummaryView(SummaryViewModel model, Messages messages) {
        super(messages);
        this.model = model;

        accuracy.figure().bind(model.accuracy());
        Views.showWhen(waiting, model.summary().map(Optional::isEmpty));
        Views.showWhen(done, model.summary().map(Optional::isPresent));
        Views.showWhen(offer, model.running().map(running -> !running));
        offer.textProperty().bind(model.offer());
        model.progress().subscribe(progress::show);
        start.textProperty().bind(model.startButton());
        start.setOnAction(event -> model.startOrStop());
        watch.setOnAction(event -> model.watchFrom(0));
        share.setOnAction(event -> model.share());
        graph.setOnMouseClicked(click -> model.watchAt(graph.shareAt(click.getX())));
        follow(model.summary(), summary -> summary.ifPresentOrElse(this::draw, () -> focusOn(start)));
        on(Command.CONFIRM, model::begin);
    }

    private void draw(SummaryText words) {
        Findings findings = words.findings();
        headline.setText(words.headline());
        detail.setText(words.detail());
        graph.showShares(
                findings.levels(),
                findings.turningPoints().stream().mapToInt(TurningPoint::move).toArray());
        Views.show(stagesCaption, !findings.stages().isEmpty());
        stages.getChildren()
                .setAll(findings.stages().stream()
                        .map(stage -> stageButton(stage, words))
                        .toList());
        focusOn(watch);
        points.getChildren().clear();
        findings.turningPoints().forEach(point -> points.getChildren().add(card(point, words)));
        Views.show(points, !findings.turningPoints().isEmpty());
        done.setVvalue(0);
        if (root().getScene() != null) {
            root().applyCss();
            firstFocus().requestFocus();
        }
    }

    private Node stageButton(GameStage stage, SummaryText words) {
        ActionButton button = new ActionButton(
                new AdviceText(messages).accuracy(stage.accuracy()), () -> model.watchFrom(stage.end()));
        Label tile = Views.label(words.name(stage), Styles.RUNG);
        Styles.toggle(tile, Styles.tile(stage.tile()), stage.made());
        button.setGraphic(tile);
        button.setTip(messages.get("jumpTo", messages.number(stage.end())));
        HBox.setHgrow(button, Priority.ALWAYS);
        return button;
    }

    private Node card(TurningPoint point, SummaryText words) {
        Thumbnail board = new Thumbnail();
        board.show(point.before().board());
        VBox lines =
                new VBox(Views.label(words.title(point), Styles.STRONG), Views.label(words.cost(point), Styles.MUTED));
        HBox.setHgrow(lines, Priority.ALWAYS);
        ActionButton tryIt = new ActionButton();
        tryIt.setText(messages.get("tryIt"));
        tryIt.setAccessibleHelp(words.title(point) + ". " + words.cost(point));
        tryIt.setOnAction(event -> model.tryAgain(point));
        if (points.getChildren().isEmpty()) {
            focusOn(Styles.styled(tryIt, Styles.ACCENT));
        }
        return Styles.styled(new HBox(board, lines, tryIt), Styles.CARD, Styles.TURNING_POINT);
    }
}
