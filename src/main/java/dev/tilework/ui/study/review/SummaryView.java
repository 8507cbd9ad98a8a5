package dev.tilework.ui.study.review;

import dev.tilework.coach.review.Fault;
import dev.tilework.coach.review.Habit;
import dev.tilework.coach.review.Slip;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Bars;
import dev.tilework.ui.kit.controls.Graph;
import dev.tilework.ui.kit.controls.ResultCard;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.study.analysis.Findings;
import dev.tilework.ui.study.board.Outlooks;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

public final class SummaryView extends Screen {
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
    private ResultCard lead;

    @FXML
    private ToggleButton mine;

    @FXML
    private Graph graph;

    @FXML
    private Label graphCaption;

    @FXML
    private Node habit;

    @FXML
    private Label workOn;

    @FXML
    private Label habitCost;

    @FXML
    private ActionButton train;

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
        Views.showWhen(waiting, model.summary().map(Optional::isEmpty));
        Views.showWhen(done, model.summary().map(Optional::isPresent));
        Views.showWhen(offer, model.running().map(running -> !running));
        offer.textProperty().bind(model.offer());
        follow(model.progress(), progress::show);
        start.textProperty().bind(model.startButton());
        start.setOnAction(event -> model.startOrStop());
        mine.setOnAction(event -> model.claim(mine.isSelected()));
        watch.setOnAction(event -> model.watchFrom(0));
        share.setOnAction(event -> model.share());
        graph.setOnMouseClicked(click -> model.watchAt(graph.shareAt(click.getX())));
        follow(model.summary(), summary -> summary.ifPresentOrElse(this::draw, () -> focusOn(start)));
    }

    private void draw(SummaryText words) {
        Findings findings = words.findings();
        lead.show(words.lead());
        Views.show(mine, words.isImported());
        mine.setSelected(findings.own());
        Outlooks.draw(graph, Optional.of(findings), Findings::turningPoints);
        graphCaption.setText(words.graphCaption());
        focusOn(watch);
        points.getChildren().clear();
        findings.turningPoints().forEach(point -> points.getChildren().add(card(point, words)));
        if (findings.turningPoints().isEmpty()) {
            points.getChildren().add(Views.label(words.noTurningPoints(), Styles.MUTED, "paragraph"));
        }
        Views.show(habit, words.habit().isPresent());
        words.habit().ifPresent(weakest -> drawHabit(weakest, words));
        done.setVvalue(0);
        if (root().getScene() != null && !mine.isFocused()) {
            root().applyCss();
            firstFocus().requestFocus();
        }
    }

    private void drawHabit(Habit weakest, SummaryText words) {
        workOn.setText(words.workOn(weakest));
        habitCost.setText(words.cost(weakest));
        train.setOnAction(event -> model.train(weakest));
        focusOn(train);
    }

    private Node card(Slip point, SummaryText words) {
        BoardView board = new BoardView();
        board.show(point.before().board(), messages);
        board.ring(point.fault().map(Fault::cells).orElse(List.of()), Tone.BAD);
        ActionButton tryIt = new ActionButton(messages.get("tryIt"), () -> model.tryAgain(point));
        tryIt.setAccessibleHelp(Figures.joined(words.title(point), words.reason(point), words.cost(point)));
        if (points.getChildren().isEmpty()) {
            Styles.toggle(tryIt, Styles.ACCENT, words.habit().isEmpty());
            focusOn(tryIt);
        }
        Label title = Views.label(words.title(point), Styles.STRONG);
        title.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(title, Priority.ALWAYS);
        VBox lines = new VBox(
                Styles.styled(new HBox(title, tryIt), Styles.ROW),
                Views.label(words.reason(point)),
                Views.label(words.cost(point), Styles.MUTED));
        HBox.setHgrow(lines, Priority.ALWAYS);
        return Styles.styled(
                new HBox(Styles.styled(new StackPane(board), "readable"), lines), Styles.CARD, Styles.TURNING_POINT);
    }
}
