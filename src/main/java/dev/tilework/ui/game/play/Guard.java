package dev.tilework.ui.game.play;

import dev.tilework.coach.advice.Warning;
import dev.tilework.coach.review.Fault;
import dev.tilework.grid.Direction;
import dev.tilework.history.Kind;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.game.session.GameSession;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.study.advice.Consultation;
import dev.tilework.ui.study.advice.Question;
import dev.tilework.ui.study.advice.Viewpoints;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** In a coached game, holds back a move that deserves a warning. It looks ahead of the key, and so delays no other. */
public final class Guard {
    /** A key that comes sooner than this after the one before was on its way before the warning could be read. */
    private static final long READING_MILLIS = 600;

    private final GameSession session;
    private final ObjectProperty<String> coachedGame;
    private final Viewpoints viewpoints;
    private final Consultation coach;
    private final Timekeeper time;
    private final ObjectProperty<Optional<Held>> held = new SimpleObjectProperty<>(Optional.empty());
    private final LatestRequest looking = new LatestRequest();
    private final LatestRequest explaining = new LatestRequest();
    private Optional<Warning> warning = Optional.empty();
    private long lastKey;

    /** A move that was not played, and what is wrong with it once the coach has found that. */
    record Held(Direction move, Optional<Fault> fault) {}

    public Guard(
            GameSession session,
            ObjectProperty<String> coachedGame,
            Viewpoints viewpoints,
            Consultation coach,
            Timekeeper time) {
        this.session = session;
        this.coachedGame = coachedGame;
        this.viewpoints = viewpoints;
        this.coach = coach;
        this.time = time;
        session.board().subscribe((before, update) -> {
            if (!(update instanceof BoardUpdate.Blocked)) {
                look();
            }
        });
        coachedGame.subscribe(id -> look());
    }

    ObservableValue<Optional<Held>> held() {
        return held;
    }

    ObservableValue<String> coachedGame() {
        return coachedGame;
    }

    boolean isOn() {
        return coachedGame.get().equals(session.journal().get().id());
    }

    /** Returns whether levels serve this kind of game, without which there are no warnings. */
    boolean isOffered() {
        return session.game().board().size().equals(Kind.Tiles.DEFAULT.size())
                && !session.game().rules().chainsMerges();
    }

    void turn(boolean on) {
        coachedGame.set(on ? session.journal().get().id() : "");
    }

    /** Returns whether a move is held back. The same key plays it, once the keys have rested for a moment. */
    boolean holds(Direction move) {
        boolean considered = time.millis() - lastKey >= READING_MILLIS;
        lastKey = time.millis();
        if (held.get().filter(earlier -> earlier.move() == move).isPresent()) {
            return !considered;
        }
        Optional<Direction> better =
                warning.filter(known -> known.against().contains(move)).map(Warning::better);
        better.ifPresent(best -> {
            Game game = session.game();
            held.set(Optional.of(new Held(move, Optional.empty())));
            coach.ask(
                    explaining.next(),
                    new Question.Why(
                            game.board(),
                            game.rules(),
                            move,
                            best,
                            viewpoints.on(game.board()).home()),
                    fault -> held.set(Optional.of(new Held(move, fault))));
        });
        return better.isPresent();
    }

    /** Takes the warning away, so that its move would be held back afresh. */
    void release() {
        explaining.cancel();
        held.set(Optional.empty());
    }

    private void look() {
        release();
        LatestRequest.Ticket ticket = looking.next();
        warning = Optional.empty();
        if (isOn() && !session.game().over()) {
            Game game = session.game();
            viewpoints.whenKnown(() -> coach.ask(
                    ticket,
                    new Question.Warnings(game.board(), game.rules(), viewpoints.on(game.board())),
                    found -> warning = found));
        }
    }
}
