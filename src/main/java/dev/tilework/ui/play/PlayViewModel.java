package dev.tilework.ui.play;

import dev.tilework.coach.Knowledge;
import dev.tilework.grid.Direction;
import dev.tilework.record.Kind;
import dev.tilework.record.Origin;
import dev.tilework.ui.game.Launcher;
import dev.tilework.ui.navigation.Page;
import dev.tilework.ui.session.Assistance;
import dev.tilework.ui.session.GameSession;
import dev.tilework.ui.state.Services;
import dev.tilework.ui.transfer.Exporter;
import java.util.OptionalLong;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** What the player can do in a game of 2048, and the state that follows. */
public final class PlayViewModel {
    final Services services;
    final GameSession open;
    final Adviser adviser;
    final PlayClock clock;
    final ObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.PLAYING);
    final BooleanProperty comparing = new SimpleBooleanProperty();

    private final Launcher launcher;
    private final Assistance assistance;
    private final Exporter exporter;
    private long bestAtStart;

    public PlayViewModel(Services services, Launcher launcher, Knowledge knowledge) {
        this.services = services;
        this.launcher = launcher;
        open = launcher.openGame();
        assistance = new Assistance(services, open);
        exporter = new Exporter(services);
        clock = new PlayClock(
                services.workers(), () -> open.journal().get().record().playMillis());
        adviser = new Adviser(services.workers(), open, knowledge, this::autoplayMove);
        open.journal().subscribe(journal -> {
            clock.restart(false);
            bestAtStart = services.games()
                    .records()
                    .bestScore(Kind.Tiles.of(journal.record().game()), false);
            phase.set(Phase.of(journal.record().history(), false));
        });
        adviser.hint.subscribe(hint -> comparing.set(false));
    }

    boolean isNewBest() {
        return open.game().score() > bestAtStart;
    }

    void shown() {
        services.games().play(open.journal().get());
    }

    void hidden() {
        adviser.stop();
        clock.attend(false);
    }

    void move(Direction direction) {
        if (adviser.autoplaying.get()) {
            adviser.stop();
        }
        if (phase.get() == Phase.PLAYING) {
            open.move(direction, clock.gapMillis(), true)
                    .ifPresentOrElse(turn -> moved(!turn.before().won()), clock::noteInput);
        }
    }

    void undo() {
        if (open.record().get().canUndo()) {
            rewind(open::undo);
        }
    }

    void redo() {
        if (open.record().get().canRedo()) {
            rewind(open::redo);
        }
    }

    /** Shows the arrow; asked again, it rates every move. */
    void hint() {
        if (adviser.hint.get().isPresent()) {
            comparing.set(!comparing.get());
        } else if (phase.get() == Phase.PLAYING) {
            adviser.stop();
            assistance.give(open.journal().get(), adviser::askForHint);
        }
    }

    void toggleAutoplay() {
        if (adviser.autoplaying.get()) {
            adviser.stop();
        } else if (!open.game().over()) {
            assistance.give(open.journal().get(), () -> {
                phase.set(Phase.PLAYING);
                adviser.start();
            });
        }
    }

    void changePace() {
        adviser.pace.set(adviser.pace.get().next());
    }

    void newGame() {
        // The daily game has no next, and a classic game may be waiting in the slot that a new one would take.
        if (open.record().get().origin() instanceof Origin.Daily) {
            chooseGame();
        } else {
            launcher.startNew(Kind.Tiles.of(open.game()), OptionalLong.empty());
        }
    }

    /** Takes the panel's default: playing on after a win, or else a new game. */
    void confirm() {
        if (phase.get() == Phase.WON) {
            phase.set(Phase.PLAYING);
        } else if (phase.get() != Phase.PLAYING) {
            newGame();
        }
    }

    void chooseGame() {
        services.navigator().open(Page.NEW_GAME);
    }

    void review() {
        launcher.review(open.journal().get());
    }

    void copyPosition() {
        exporter.copyPosition(open.game().board());
    }

    void copySeed() {
        exporter.copySeed(open.game());
    }

    private void autoplayMove(Direction direction) {
        open.move(direction, clock.gapMillis(), adviser.pace.get() != Pace.FLAT_OUT)
                .ifPresent(turn -> moved(false));
    }

    private void moved(boolean mayCelebrate) {
        clock.restart(!open.game().over());
        phase.set(Phase.of(open.record().get().history(), mayCelebrate));
    }

    private void rewind(Runnable step) {
        adviser.stop();
        assistance.give(open.journal().get(), () -> {
            step.run();
            clock.noteInput();
            phase.set(Phase.of(open.record().get().history(), false));
        });
    }
}
