package dev.tilework.ui.study.practice;

import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Keystroke;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.board.AnswerPanel;
import dev.tilework.ui.study.board.BoardWiring;
import java.util.function.Consumer;
import javafx.fxml.FXML;

public final class FollowView extends Screen {
    @FXML
    private BoardView board;

    @FXML
    private AnswerPanel panel;

    @FXML
    private ActionButton undo;

    @FXML
    private ActionButton redo;

    private final FreePlay play;

    public FollowView(FollowViewModel model, BoardWiring boards, Consumer<Board> copy, Messages messages) {
        super(messages);
        play = model.play();
        boards.connect(root(), board, play.sandbox().board(), this::swipe);
        CellClicks.on(board, (cell, secondary) -> play.place(new Tile(cell, secondary ? 4 : 2)));
        play.cursor().subscribe(board::highlight);
        panel.follow(model.answer(), board);
        model.canUndo().subscribe(can -> undo.setDisable(!can));
        play.sandbox()
                .board()
                .subscribe(update -> redo.setDisable(!play.sandbox().canRedo()));
        steer(board, play::steer);
        on(Command.UNDO, play::undo);
        on(Command.REDO, play::redo);
        on(Command.COPY, () -> copy.accept(play.sandbox().board().get().board()));
    }

    /** While a tile is awaited, a stroke is a click that slipped. */
    private void swipe(Direction direction) {
        if (!play.sandbox().awaitsTile()) {
            play.steer(direction);
        }
    }

    @Override
    public boolean intercept(Keystroke key) {
        boolean typed = play.sandbox().awaitsTile() && key.digit().isPresent();
        if (typed) {
            play.type(key.digit().getAsInt());
        }
        return typed;
    }
}
