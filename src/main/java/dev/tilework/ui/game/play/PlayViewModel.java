package dev.tilework.ui.game.play;

import dev.tilework.grid.Direction;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.ui.game.session.Assistance;
import dev.tilework.ui.game.session.GameSession;
import dev.tilework.ui.game.session.GameStarter;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.advice.Adviser;
import java.util.OptionalLong;
import java.util.function.ObjIntConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** What the player can do in a game of 2048, and the state that follows. */
public final class PlayViewModel {
    private final GameSession session;
    private final GameStarter starter;
    private final Navigator navigator;
    private final Assistance assistance;
    private final Adviser adviser;
    private final Guard guard;
    private final ObjIntConsumer<String> helped;
    private final Autoplay autoplay;
    private final Moments moments;
    private final PlayClock clock;
    private final ObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.PLAYING);

    public PlayViewModel(
            GameSession session,
            GameStarter starter,
            Navigator navigator,
            Assistance assistance,
            Adviser adviser,
            Guard guard,
            ObjIntConsumer<String> helped,
            Autoplay autoplay,
            Moments moments,
            Timekeeper time) {
        this.session = session;
        this.navigator = navigator;
        this.starter = starter;
        this.assistance = assistance;
        this.adviser = adviser;
        this.guard = guard;
        this.helped = helped;
        this.autoplay = autoplay;
        this.moments = moments;
        clock = new PlayClock(time, () -> session.journal().get().record().playMillis());
        session.journal().subscribe(journal -> {
            autoplay.stop();
            clock.restart(false);
            phase.set(Phase.PLAYING);
            phase.set(Phase.of(journal.record().history(), false));
        });
    }

    GameSession session() {
        return session;
    }

    Adviser adviser() {
        return adviser;
    }

    Guard guard() {
        return guard;
    }

    Autoplay autoplay() {
        return autoplay;
    }

    Moments moments() {
        return moments;
    }

    PlayClock clock() {
        return clock;
    }

    ObservableValue<Phase> phase() {
        return phase;
    }

    void shown() {
        starter.markPlayedLast();
    }

    void hidden() {
        autoplay.stop();
        adviser.rest();
        guard.release();
        clock.attend(false);
    }

    /** A move after a win plays on, so that a celebration never takes a key. */
    void move(Direction direction) {
        autoplay.stop();
        if (session.game().over()) {
            return;
        }
        if (guard.isOn()) {
            assistance.mark(session.journal().get());
        }
        if (guard.holds(direction)) {
            adviser.dismiss();
            session.nudge(direction);
            moments.warn();
            noteHelp();
        } else {
            boolean hinted = adviser.hint().get().isPresent();
            session.move(direction, clock.gapMillis())
                    .ifPresentOrElse(
                            turn -> {
                                moments.notice(turn);
                                moved(!turn.before().won());
                                if (hinted) {
                                    assistance.explainOnce();
                                }
                            },
                            clock::noteInput);
        }
    }

    /** Before its first move a game can still be spared the mark, by turning the coach off again. */
    void toggleCoach() {
        if (guard.isOn() || session.record().get().untouched()) {
            guard.turn(!guard.isOn());
        } else {
            assistance.give(session.journal().get(), () -> guard.turn(true));
        }
    }

    void playCoached() {
        newGame();
        guard.turn(true);
    }

    void undo() {
        if (session.record().get().canUndo()) {
            rewind(session::undo);
        }
    }

    void redo() {
        if (session.record().get().canRedo()) {
            rewind(session::redo);
        }
    }

    void hint() {
        if (adviser.hint().get().isEmpty() && !session.game().over()) {
            autoplay.stop();
            assistance.giveUnexplained(session.journal().get(), () -> {
                phase.set(Phase.PLAYING);
                guard.release();
                noteHelp();
                adviser.ask();
            });
        }
    }

    void toggleAutoplay() {
        if (autoplay.running().get()) {
            autoplay.stop();
        } else if (!session.game().over()) {
            assistance.give(session.journal().get(), () -> {
                phase.set(Phase.PLAYING);
                adviser.rest();
                autoplay.start(this::autoplayMove);
            });
        }
    }

    void newGame() {
        // The daily game has no next, and a classic game may be waiting in the slot that a new one would take.
        if (session.isDaily()) {
            chooseGame();
        } else {
            boolean coached = guard.isOn();
            starter.startNew(Kind.Tiles.of(session.game()), OptionalLong.empty());
            guard.turn(coached);
        }
    }

    /** Takes an ending's default: playing on after a win, the day's result after a daily game, or else a new game. */
    void confirm() {
        if (phase.get() == Phase.WON) {
            phase.set(Phase.PLAYING);
        } else if (phase.get() != Phase.PLAYING && session.record().get().origin() instanceof Origin.Daily daily) {
            navigator.open(new Route.Daily(daily.date()));
        } else if (phase.get() != Phase.PLAYING) {
            newGame();
        }
    }

    void chooseGame() {
        navigator.open(Page.NEW_GAME);
    }

    void review() {
        navigator.open(new Route.Summary(session.journal().get()));
    }

    private void noteHelp() {
        helped.accept(session.journal().get().id(), session.game().moves());
    }

    private void autoplayMove(Direction direction) {
        session.autoplay(direction, clock.gapMillis(), autoplay.pace().get() != Pace.FLAT_OUT)
                .ifPresent(turn -> moved(false));
    }

    private void moved(boolean mayCelebrate) {
        clock.restart(!session.game().over());
        phase.set(Phase.of(session.record().get().history(), mayCelebrate));
    }

    private void rewind(Runnable step) {
        autoplay.stop();
        assistance.give(session.journal().get(), () -> {
            step.run();
            clock.noteInput();
            phase.set(Phase.of(session.record().get().history(), false));
        });
    }
}
