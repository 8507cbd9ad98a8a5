package dev.tilework.ui.study.advice;

import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.game.session.BoardSession;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.study.form.PlayerLevel;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** Follows a board, so that the coach respects the corner that its player last held. */
public final class Viewpoints {
    private final PlayerLevel player;
    private final BooleanProperty bestPlay = new SimpleBooleanProperty();
    private Optional<Board> lastCornered = Optional.empty();

    public Viewpoints(BoardSession session, PlayerLevel player) {
        this.player = player;
        session.board().subscribe((before, update) -> {
            if (update instanceof BoardUpdate.Jump) {
                lastCornered = Optional.empty();
            } else if (before.board().topTile() >= Home.SMALLEST_TELLING_TILE
                    && Home.held(before.board()).isPresent()) {
                lastCornered = Optional.of(before.board());
            }
        });
    }

    /** Makes the coach answer for best play, whatever the player's level. */
    public BooleanProperty bestPlay() {
        return bestPlay;
    }

    public Viewpoint on(Board board) {
        Optional<Corner> corner = lastCornered
                .flatMap(Home::held)
                .or(() -> player.form()
                        .getValue()
                        .home()
                        .map(Home::corner)
                        .filter(usual -> board.topTile() < Home.SMALLEST_TELLING_TILE));
        return new Viewpoint(bestPlay.get() ? Level.BEST : player.level(), Home.of(board, corner));
    }

    public void whenKnown(Runnable task) {
        player.whenKnown(task);
    }
}
