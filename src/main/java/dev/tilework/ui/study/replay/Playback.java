package dev.tilework.ui.study.replay;

import dev.tilework.twenty48.History;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import javafx.beans.binding.IntegerExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A cursor over a game's moves, which can run by itself. It never changes the game. */
final class Playback {
    private static final int NORMAL_MILLIS = 400;
    private static final int SHORTEST_TICK_MILLIS = 25;
    private static final int FASTEST = 64;

    private final ObjectProperty<History> history;
    private final ObjectProperty<BoardUpdate> board;
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final IntegerProperty speed = new SimpleIntegerProperty(1);
    private final IntegerProperty length = new SimpleIntegerProperty();
    private final Timekeeper time;
    private final LatestRequest run = new LatestRequest();

    Playback(Timekeeper time, History first) {
        this.time = time;
        history = new SimpleObjectProperty<>(first);
        board = new SimpleObjectProperty<>(new BoardUpdate.Jump(first.current().board()));
    }

    ObservableValue<History> history() {
        return history;
    }

    ObservableValue<BoardUpdate> board() {
        return board;
    }

    ObservableValue<Boolean> playing() {
        return playing;
    }

    IntegerExpression speed() {
        return speed;
    }

    IntegerExpression length() {
        return length;
    }

    /** Takes the moves before the cursor, and goes to their start. */
    void load(History game) {
        pause();
        length.set(game.cursor());
        history.set(game.seek(0));
        board.set(new BoardUpdate.Jump(history.get().current().board()));
    }

    int cursor() {
        return history.get().cursor();
    }

    void seek(int moves) {
        History from = history.get();
        int target = Math.max(0, Math.min(length.get(), moves));
        if (target == from.cursor()) {
            return;
        }
        History to = from.seek(target);
        history.set(to);
        board.set(
                switch (target - from.cursor()) {
                    case 1 -> new BoardUpdate.Played(from.nextTurn().orElseThrow());
                    case -1 -> new BoardUpdate.Undone(to.nextTurn().orElseThrow());
                    default -> new BoardUpdate.Jump(to.current().board());
                });
    }

    void step(int moves) {
        pause();
        seek(cursor() + moves);
    }

    void pause() {
        run.cancel();
        playing.set(false);
    }

    void toggle() {
        if (playing.get()) {
            pause();
            return;
        }
        if (cursor() == length.get()) {
            seek(0);
        }
        playing.set(true);
        tick(run.next());
    }

    void changeSpeed() {
        speed.set(speed.get() == FASTEST ? 1 : speed.get() * (speed.get() < 4 ? 2 : 4));
    }

    private void tick(LatestRequest.Ticket ticket) {
        int interval = Math.max(SHORTEST_TICK_MILLIS, NORMAL_MILLIS / speed.get());
        seek(cursor() + Math.max(1, interval * speed.get() / NORMAL_MILLIS));
        if (cursor() == length.get()) {
            pause();
        } else {
            time.after(interval, ticket.guard(() -> tick(ticket)));
        }
    }
}
