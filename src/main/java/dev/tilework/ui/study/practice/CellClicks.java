package dev.tilework.ui.study.practice;

import dev.tilework.grid.Cell;
import dev.tilework.ui.kit.board.BoardView;
import java.util.function.BiConsumer;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Tells clicks on a board's cells from the other things that the mouse does there. */
final class CellClicks {
    private CellClicks() {}

    /** Passes on the cell, and whether the right button was used. */
    static void on(BoardView board, BiConsumer<Cell, Boolean> clicked) {
        // As a filter it comes before a click on an arrow has made its move, so one click never places a tile too.
        board.addEventFilter(MouseEvent.MOUSE_CLICKED, click -> {
            // The drag that makes a move ends in a click as well.
            if (click.isStillSincePress()) {
                board.cellAt(click.getX(), click.getY())
                        .ifPresent(cell -> clicked.accept(cell, click.getButton() == MouseButton.SECONDARY));
            }
        });
    }
}
