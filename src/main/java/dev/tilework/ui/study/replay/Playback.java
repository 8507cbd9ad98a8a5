package dev.tilework.ui.study.replay;

import dev.tilework.twenty48.History;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Reel;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.study.board.Sandbox;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;

/** Runs a board's cursor over a game's moves. */
final class Playback implements Reel {
    private static final int NORMAL_MILLIS = 400;
    private static final int SHORTEST_TICK_MILLIS = 25;
    private static final int FASTEST = 64;

    private final Sandbox board;
    private final Timekeeper time;
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final IntegerProperty cursor = new SimpleIntegerProperty();
    private final IntegerProperty length = new SimpleIntegerProperty();
    private final IntegerProperty speed = new SimpleIntegerProperty(1);
    private final LatestRequest run = new LatestRequest();

    Playback(Sandbox board, Timekeeper time) {
        this.board = board;
        this.time = time;
    }

    @Override
    public ReadOnlyIntegerProperty cursor() {
        return cursor;
    }

    @Override
    public ReadOnlyIntegerProperty length() {
        return length;
    }

    @Override
    public ObservableValue<Boolean> playing() {
        return playing;
    }

    @Override
    public ReadOnlyIntegerProperty speed() {
        return speed;
    }

    /** Takes the moves before the history's cursor, and goes to their start. */
    void load(History game) {
        pause();
        board.jumpTo(game.seek(0));
        cursor.set(0);
        length.set(game.cursor());
    }

    @Override
    public void seek(int moves) {
        pause();
        goTo(moves);
    }

    void pause() {
        run.cancel();
        playing.set(false);
    }

    @Override
    public void toggle() {
        if (playing.get()) {
            pause();
        } else {
            goTo(cursor.get() == length.get() ? 0 : cursor.get());
            playing.set(true);
            tick(run.next());
        }
    }

    @Override
    public void changeSpeed() {
        speed.set(speed.get() == FASTEST ? 1 : speed.get() * (speed.get() < 4 ? 2 : 4));
    }

    private void goTo(int moves) {
        int target = Math.max(0, Math.min(length.get(), moves));
        if (target != cursor.get()) {
            board.seek(target);
            cursor.set(target);
        }
    }

    private void tick(LatestRequest.Ticket ticket) {
        int interval = Math.max(SHORTEST_TICK_MILLIS, NORMAL_MILLIS / speed.get());
        goTo(cursor.get() + Math.max(1, interval * speed.get() / NORMAL_MILLIS));
        if (cursor.get() == length.get()) {
            pause();
        } else {
            time.after(interval, ticket.guard(() -> tick(ticket)));
        }
    }
}
