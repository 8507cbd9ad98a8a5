package dev.tilework.ui.study.practice;

import dev.tilework.learn.Ending;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.PageHeader;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.board.AnswerPanel;
import dev.tilework.ui.study.board.BoardWiring;
import javafx.fxml.FXML;

public final class DrillView extends Screen {
    @FXML
    private PageHeader header;

    @FXML
    private BoardView board;

    @FXML
    private AnswerPanel panel;

    @FXML
    private TallyRow tally;

    @FXML
    private ActionButton undo;

    @FXML
    private ActionButton hint;

    @FXML
    private ActionButton practise;

    public DrillView(DrillViewModel model, BoardWiring boards, Navigator navigator, Messages messages) {
        super(messages);
        model.tally().subscribe(tally::show);
        header.titleProperty().bind(model.title());
        boards.connect(root(), board, model.board(), model::move);
        panel.follow(model.answer(), board);
        model.board().subscribe(update -> undo.setDisable(!model.canUndo()));
        model.sheet().subscribe(sheet -> hint.setDisable(!model.isUndecided()));
        model.sheet()
                .map(sheet -> sheet.end().map(Scoresheet.End::ending))
                .subscribe((before, ending) -> ending.ifPresent(reached -> boards.judge(reached == Ending.MADE)));
        practise.setOnAction(event -> navigator.open(new Route.Practice(model.position())));
        steer(board, model::move);
        on(Command.UNDO, model::undo);
        on(Command.HINT, model::hint);
        on(Command.RETRY, model::newStart);
    }
}
