package dev.tilework.ui.game.play;

import dev.tilework.coach.Coach;
import dev.tilework.coach.Player;
import dev.tilework.coach.advice.Budget;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.game.session.BoardSession;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.tasks.Worker;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Lets the coach play a session's game, move after move, until it is stopped. */
public final class Autoplay {
    private final BoardSession session;
    private final Supplier<Coach> coach;
    private final Worker thinking;
    private final Timekeeper time;
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<Pace> pace = new ReadOnlyObjectWrapper<>(Pace.WATCH);
    private final LatestRequest run = new LatestRequest();
    private Consumer<Direction> play = direction -> {};

    public Autoplay(BoardSession session, Supplier<Coach> coach, Worker thinking, Timekeeper time) {
        this.session = session;
        this.coach = coach;
        this.thinking = thinking;
        this.time = time;
    }

    ReadOnlyBooleanProperty running() {
        return running.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Pace> pace() {
        return pace.getReadOnlyProperty();
    }

    void start(Consumer<Direction> playMove) {
        play = playMove;
        running.set(true);
        playNext(run.next(), coach.get().player(Budget.millis(pace.get().thinkingMillis)));
    }

    void stop() {
        run.cancel();
        running.set(false);
    }

    void changePace() {
        pace.set(pace.get().next());
        if (running.get()) {
            start(play);
        }
    }

    private void playNext(LatestRequest.Ticket ticket, Player player) {
        Game game = session.game();
        if (game.over()) {
            stop();
            return;
        }
        thinking.run(
                ticket,
                () -> player.choose(game.board(), game.rules(), share -> ticket.stands())
                        .orElseThrow(),
                direction -> {
                    play.accept(direction);
                    time.after(
                            session.game().over() ? 0 : pace.get().pauseMillis,
                            ticket.guard(() -> playNext(ticket, player)));
                },
                this::stop);
    }
}
