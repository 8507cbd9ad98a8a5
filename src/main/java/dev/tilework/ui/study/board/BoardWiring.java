package dev.tilework.ui.study.board;

import dev.tilework.grid.Direction;
import dev.tilework.settings.AnimationSpeed;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.game.session.MoveSounds;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.input.GestureInput;
import dev.tilework.ui.kit.sound.Cue;
import dev.tilework.ui.kit.sound.Speaker;
import dev.tilework.ui.kit.text.Messages;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** Makes a page's board move, sound and answer to gestures as the real game's does. */
public record BoardWiring(GestureInput gestures, Supplier<AnimationSpeed> speed, Speaker speaker, Messages messages) {
    public void connect(Node page, BoardView board, ObservableValue<BoardUpdate> updates, Consumer<Direction> move) {
        board.follow(updates, speed, messages);
        board.onMarkClicked(move);
        MoveSounds.follow(updates, speaker);
        gestures.onStroke(page, move);
    }

    /** Sounds an answer or an attempt as right or wrong. */
    public void judge(boolean right) {
        speaker.play(right ? new Cue.Right() : new Cue.Wrong());
    }
}
