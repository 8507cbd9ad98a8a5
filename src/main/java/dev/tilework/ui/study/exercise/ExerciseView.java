package dev.tilework.ui.study.exercise;

import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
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

public final class ExerciseView extends Screen {
    @FXML
    private PageHeader header;

    @FXML
    private Label counter;

    @FXML
    private BoardView board;

    @FXML
    private AnswerPanel panel;

    @FXML
    private ActionButton practise;

    @FXML
    private ActionButton showHow;

    @FXML
    private ActionButton hint;

    @FXML
    private ActionButton onward;

    public ExerciseView(ExerciseViewModel model, BoardWiring boards, Messages messages) {
        super(messages);
        boards.connect(root(), board, model.board(), model::move);
        steer(board, model::move);
        on(Command.CONFIRM, model::proceed);
        on(Command.PAUSE, model::proceed);
        on(Command.RETRY, model::retry);
        on(Command.UNDO, model::retry);
        on(Command.HINT, model::hint);
        practise.setOnAction(event -> model.practise());
        showHow.setOnAction(event -> model.showHow());
        follow(model.attempt(), this::draw);
        panel.follow(model.answer(), board);
        model.attempt().subscribe((before, now) -> {
            board.requestFocus();
            if (before.asking() && !now.asking()) {
                boards.judge(now.solved());
            }
        });
    }

    private void draw(Attempt now) {
        header.setTitle(now.task().title());
        counter.setText(
                now.tasks().size() < 2
                        ? ""
                        : messages.get("oneOf", now.index() + 1, now.tasks().size()));
        onward.setText(messages.get(
                now.reply() == Attempt.Reply.WRONG ? "exerciseAgain" : now.solved() && now.isLast() ? "done" : "next"));
        Styles.toggle(panel, "teaching", now.task().moral().isPresent());
        Views.show(hint, now.asking());
        Views.show(onward, !now.asking());
        practise.setVisible(now.solved());
        showHow.setVisible(now.solved() && now.task().moral().isEmpty());
    }
}
