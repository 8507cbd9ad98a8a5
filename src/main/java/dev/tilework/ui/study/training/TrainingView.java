package dev.tilework.ui.study.training;

import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Meter;
import dev.tilework.ui.kit.controls.PageHeader;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.study.board.AnswerPanel;
import dev.tilework.ui.study.board.BoardWiring;
import javafx.fxml.FXML;
import javafx.scene.control.Label;

public final class TrainingView extends Screen {
    @FXML
    private PageHeader header;

    @FXML
    private Label counter;

    @FXML
    private BoardView board;

    @FXML
    private AnswerPanel panel;

    @FXML
    private Label towards;

    @FXML
    private Meter track;

    @FXML
    private ActionButton hint;

    @FXML
    private ActionButton again;

    @FXML
    private ActionButton done;

    public TrainingView(TrainingViewModel model, BoardWiring boards, Messages messages) {
        super(messages);
        boards.connect(root(), board, model.board(), model::move);
        steer(board, model::move);
        on(Command.HINT, model::hint);
        on(Command.RETRY, model::startAgain);
        on(Command.CONFIRM, model::proceed);
        on(Command.PAUSE, model::proceed);
        follow(model.run(), run -> run.ifPresent(this::draw));
        model.run().subscribe((before, now) -> {
            board.requestFocus();
            now.filter(Run::isOver).ifPresent(ended -> boards.judge(ended.isWon()));
        });
    }

    private void draw(Run run) {
        RunText text = new RunText(run, messages);
        Answer answer = text.answer();
        header.setTitle(text.title());
        counter.setText(text.count());
        if (run.isOver() || run.shown().isPresent() || run.board().equals(run.start())) {
            board.announce(run.shown().map(messages::name).orElse(answer.spoken()));
        }
        panel.show(answer, board);
        towards.setText(messages.get("trainingTowards", run.drill().tile()));
        track.show(run.progress());
        hint.setDisable(run.isOver());
        Styles.toggle(again, Styles.ACCENT, run.isOver() && !run.completes());
        Views.show(done, run.completes());
    }
}
