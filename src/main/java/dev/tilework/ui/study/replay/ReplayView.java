package dev.tilework.ui.study.replay;

import dev.tilework.coach.level.Level;
import dev.tilework.settings.AnimationSpeed;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.BoardAndPanel;
import dev.tilework.ui.kit.controls.DropDown;
import dev.tilework.ui.kit.controls.Graph;
import dev.tilework.ui.kit.controls.ReplayBar;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Steering;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.notices.Action;
import dev.tilework.ui.study.analysis.Analysis;
import dev.tilework.ui.study.analysis.Findings;
import dev.tilework.ui.study.board.AnswerPanel;
import dev.tilework.ui.study.board.Outlooks;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;

public final class ReplayView extends Screen {
    @FXML
    private Label moveNumber;

    @FXML
    private Label subtitle;

    @FXML
    private BoardView board;

    @FXML
    private AnswerPanel panel;

    @FXML
    private BoardAndPanel middle;

    @FXML
    private Node listed;

    @FXML
    private Label listCaption;

    @FXML
    private ErrorList errors;

    @FXML
    private DropDown errorMenu;

    @FXML
    private ReplayBar bar;

    @FXML
    private ActionButton summary;

    @FXML
    private ActionButton analyse;

    @FXML
    private ActionButton practise;

    private final ReplayViewModel model;
    private final ObservableValue<Analysis> analysis;
    private final Graph outlook = new Graph();

    public ReplayView(ReplayViewModel model, Supplier<AnimationSpeed> speed, Consumer<Board> copy, Messages messages) {
        super(messages);
        this.model = model;
        board.follow(model.board(), () -> model.tooFastToAnimate() ? AnimationSpeed.NONE : speed.get(), messages);
        bar.over(outlook);
        bar.control(model.reel(), messages);
        moveNumber.textProperty().bind(model.title());
        subtitle.textProperty().bind(model.subtitle());
        panel.follow(model.answer(), board);
        analysis = model.analysis();
        follow(analysis, this::draw);
        middle.sideBySide().subscribe((before, beside) -> Platform.runLater(() -> draw(analysis.getValue())));
        model.reel().cursor().subscribe(move -> errors.highlight(move.intValue()));
        summary.setOnAction(event -> model.showSummary());
        analyse.setOnAction(event -> model.startOrStopReview());
        practise.setOnAction(event -> model.practise());
        practise.disableProperty().bind(model.canPractise().map(can -> !can));
        focusOn(bar.scrubber());
        on(Command.PAUSE, model.reel()::toggle);
        on(Command.COPY, () -> copy.accept(model.board().getValue().board()));
    }

    /** The errors stand beside the board where there is room, and otherwise fold into a menu. */
    private void draw(Analysis shown) {
        Optional<Findings> findings = shown.result();
        Outlooks.draw(outlook, findings, Findings::turningPoints);
        List<VerdictText.Line> lines = findings.map(Findings::errors).orElse(List.of()).stream()
                .map(error -> VerdictText.line(error, messages))
                .toList();
        errors.show(lines, model.reel()::seek);
        errors.highlight(model.reel().cursor().get());
        errorMenu.offer(() -> lines.stream()
                .map(line -> new Action(
                        Figures.joined(line.number(), line.label(), line.cost()),
                        () -> model.reel().seek(line.move())))
                .toList());
        listCaption.setText(messages.get(
                findings.filter(found -> found.report().judgedAt() instanceof Level.Rated)
                                .isPresent()
                        ? "errorsInPoints"
                        : "errorsByCost"));
        Views.show(listed, !lines.isEmpty() && middle.sideBySide().get());
        Views.show(errorMenu, !lines.isEmpty() && !middle.sideBySide().get());
        analyse.setText(messages.get(shown instanceof Analysis.Running ? "stop" : "review"));
        Views.show(analyse, findings.isEmpty());
    }

    @Override
    public boolean steer(Steering steering) {
        model.steer(steering.direction());
        return true;
    }
}
