package dev.tilework.ui.study.replay;

import dev.tilework.settings.AnimationSpeed;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Graph;
import dev.tilework.ui.kit.controls.ReplayBar;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Steering;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.analysis.Analysis;
import dev.tilework.ui.study.analysis.Findings;
import dev.tilework.ui.study.board.AnswerPanel;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.fxml.FXML;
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
    private ReplayBar bar;

    @FXML
    private ActionButton summary;

    @FXML
    private ActionButton analyse;

    @FXML
    private ActionButton practise;

    private final ReplayViewModel model;
    private final Graph outlook = new Graph();

    public ReplayView(ReplayViewModel model, Supplier<AnimationSpeed> speed, Consumer<Board> copy, Messages messages) {
        super(messages);
        this.model = model;
        board.follow(model.board(), () -> model.tooFastToAnimate() ? AnimationSpeed.NONE : speed.get(), messages);
        bar.over(outlook);
        bar.control(model.reel(), messages);
        moveNumber.textProperty().bind(model.title());
        subtitle.textProperty().bind(model.subtitle());
        model.answer().subscribe(answer -> {
            panel.show(answer, board);
            board.announce(answer.spoken());
        });
        follow(model.analysis(), this::draw);
        summary.setOnAction(event -> model.showSummary());
        analyse.setOnAction(event -> model.startOrStopReview());
        practise.setOnAction(event -> model.practise());
        practise.disableProperty().bind(model.canPractise().map(can -> !can));
        focusOn(bar.scrubber());
        on(Command.PAUSE, model.reel()::toggle);
        on(Command.COPY, () -> copy.accept(model.board().getValue().board()));
    }

    private void draw(Analysis analysis) {
        Optional<Findings> findings = analysis.result();
        outlook.showShares(
                findings.map(Findings::levels).orElse(new double[0]),
                findings.map(Findings::worstMoves).orElse(new int[0]));
        analyse.setText(messages.get(analysis instanceof Analysis.Running ? "stop" : "review"));
        Views.show(analyse, findings.isEmpty());
    }

    @Override
    public boolean steer(Steering steering) {
        model.steer(steering.direction());
        return true;
    }
}
