package dev.tilework.ui.game.session;

import dev.tilework.twenty48.Game;
import javafx.beans.property.ReadOnlyObjectProperty;

/** A game of 2048 on some board, whether it is stored, watched or only practised. */
public interface BoardSession {
    /** Returns the board, with the turn that led to it. */
    ReadOnlyObjectProperty<BoardUpdate> board();

    Game game();
}
