package dev.tilework.ui.study.practice;

import dev.tilework.learn.Ending;
import dev.tilework.ui.game.session.PracticeSession;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.PageHeader;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Steering;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.board.BoardWiring;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.StackPane;

public final class DrillView implements Screen {
    @FXML
    private PageHeader header;

    @FXML
    private BoardView board;

    @FXML
    private StackPane panel;

    @FXML
    private ActionButton undo;

    @FXML
    private ActionButton hint;

    @FXML
    private ActionButton practise;

    private final DrillViewModel model;
    private final Parent root;

    public DrillView(DrillViewModel model, BoardWiring boards, PracticeSession practice, Messages messages) {
        this.model = model;
        root = Views.load(this, Parent.class, messages);
        panel.getChildren().add(new ReadoutView(model.readout(), messages).root());
        header.titleProperty().bind(model.title());
        boards.connect(root, board, model.board(), model::move);
        model.readout().subscribe(shown -> board.announce(shown.headline().text()));
        model.arrow().subscribe(board::showHint);
        model.board().subscribe(update -> undo.setDisable(!model.canUndo()));
        model.sheet().subscribe(sheet -> hint.setDisable(!model.isUndecided()));
        model.sheet()
                .map(sheet -> sheet.end().map(Scoresheet.End::ending))
                .subscribe((before, ending) -> ending.ifPresent(reached -> boards.judge(reached == Ending.MADE)));
        practise.setOnAction(event -> practice.open(model.position()));
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public Node firstFocus() {
        return board;
    }

    @Override
    public boolean isSteered() {
        return true;
    }

    @Override
    public void shown() {
        model.shown();
    }

    @Override
    public void hidden() {
        model.hidden();
    }

    @Override
    public boolean steer(Steering steering) {
        if (!steering.repeat()) {
            model.move(steering.direction());
        }
        return true;
    }

    @Override
    public boolean perform(Command command) {
        switch (command) {
            case UNDO -> model.undo();
            case HINT -> model.hint();
            case RETRY -> model.newStart();
            default -> {
                return false;
            }
        }
        return true;
    }
}
