package dev.tilework.ui.study.screenshot;

import dev.tilework.grid.Cell;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Keystroke;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.board.AnswerPanel;
import dev.tilework.ui.study.board.Palette;
import javafx.fxml.FXML;

public final class ScreenshotView extends Screen {
    @FXML
    private PictureBeside comparison;

    @FXML
    private BoardView board;

    @FXML
    private AnswerPanel panel;

    @FXML
    private Palette palette;

    @FXML
    private ActionButton follow;

    @FXML
    private ActionButton bestMove;

    private final ScreenshotViewModel model;

    public ScreenshotView(ScreenshotViewModel model, Messages messages) {
        super(messages);
        this.model = model;
        model.picture().subscribe(picture -> picture.ifPresent(comparison::show));
        follow(model.board(), read -> board.show(read, messages));
        panel.follow(model.answer(), board);
        model.chosen().subscribe(cell -> {
            board.highlight(cell);
            palette.setVisible(cell.isPresent());
            cell.ifPresent(this::announce);
        });
        model.playable().subscribe(playable -> {
            follow.setDisable(!playable);
            bestMove.setDisable(!playable);
        });
        palette.offer(model.chosenTile(), model::correct, messages);
        board.setOnMouseClicked(
                click -> board.cellAt(click.getX(), click.getY()).ifPresent(model::choose));
        follow.setOnAction(event -> model.follow());
        bestMove.setOnAction(event -> model.showBestMove());
        steer(board, model::steer);
        on(Command.CONFIRM, model::showBestMove);
        on(Command.HINT, model::showBestMove);
        on(Command.UNDO, model::undo);
        on(Command.REDO, model::redo);
    }

    private void announce(Cell cell) {
        long tile = model.chosenTile().getValue();
        board.announce(
                messages.get("cell", cell.row() + 1, cell.column() + 1, tile == 0 ? messages.get("emptyCell") : tile));
    }

    @Override
    public boolean intercept(Keystroke key) {
        key.digit().ifPresent(model::type);
        return key.digit().isPresent();
    }
}
