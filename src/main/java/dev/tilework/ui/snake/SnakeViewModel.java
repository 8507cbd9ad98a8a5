package dev.tilework.ui.snake;

import dev.tilework.grid.Direction;
import dev.tilework.history.SnakeRecord;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.TurnQueue;
import dev.tilework.storage.Journal;
import dev.tilework.ui.navigation.Navigator;
import dev.tilework.ui.navigation.Page;
import dev.tilework.ui.session.SnakeSession;
import dev.tilework.ui.tasks.Timekeeper;
import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Runs a game of Snake on the frames that its view feeds it. */
public final class SnakeViewModel {
    static final int COUNT_FROM = 3;
    static final int COUNT_MILLIS = 450;

    enum State {
        WAITING,
        RUNNING,
        PAUSED,
        COUNTING_DOWN,
        OVER;

        boolean needsFrames() {
            return this == RUNNING || this == COUNTING_DOWN;
        }
    }

    private final SnakeSession session;
    private final Navigator navigator;
    private final LongSupplier seeds;
    private final Timekeeper time;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.WAITING);
    private final ObjectProperty<SnakeStep> lastStep;
    private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper(1);
    private final IntegerProperty countdown = new SimpleIntegerProperty();
    private final StepClock clock = new StepClock();
    private Optional<Journal<SnakeRecord>> journal = Optional.empty();
    private TurnQueue turns = TurnQueue.EMPTY;
    private boolean resumeOnReturn;
    private long bestAtStart;

    public SnakeViewModel(SnakeSession session, Navigator navigator, LongSupplier seeds, Timekeeper time) {
        this.session = session;
        this.navigator = navigator;
        this.seeds = seeds;
        this.time = time;
        lastStep = new SimpleObjectProperty<>(SnakeStep.still(deal()));
        load(session.journal().get());
        session.journal().subscribe((before, chosen) -> {
            if (!chosen.equals(journal)) {
                load(chosen);
            }
        });
    }

    ObservableValue<State> state() {
        return state;
    }

    ObservableValue<SnakeStep> lastStep() {
        return lastStep;
    }

    /** Returns how far the last step has been shown, from 0 to 1. */
    ReadOnlyDoubleProperty progress() {
        return progress.getReadOnlyProperty();
    }

    ObservableValue<Number> countdown() {
        return countdown;
    }

    SnakeGame game() {
        return lastStep.get().after();
    }

    long best() {
        return session.best(game().options());
    }

    boolean isNewBest() {
        return game().score() > bestAtStart;
    }

    void shown() {
        if (!game().options().equals(session.options())) {
            load(session.journal().get());
        } else if (resumeOnReturn && state.get() == State.PAUSED) {
            togglePause();
        }
        session.markPlayedLast();
    }

    void hidden() {
        resumeOnReturn = state.get().needsFrames();
        pause();
    }

    void steer(Direction direction) {
        if (state.get() == State.RUNNING) {
            turns = turns.offer(direction, game().heading());
        } else if (state.get() == State.WAITING && direction != game().heading().opposite()) {
            Journal<SnakeRecord> begun = session.draft(SnakeRecord.begin(game(), time.instant()));
            journal = Optional.of(begun);
            session.begin(begun);
            turns = TurnQueue.EMPTY.offer(direction, game().heading());
            enter(State.RUNNING);
            step();
        }
    }

    void frame(double nowMillis) {
        if (state.get() == State.COUNTING_DOWN && clock.frame(nowMillis, COUNT_MILLIS)) {
            countdown.set(countdown.get() - 1);
            if (countdown.get() == 0) {
                enter(State.RUNNING);
            }
        } else if (state.get() == State.RUNNING) {
            if (clock.frame(nowMillis, game().stepMillis())) {
                step();
            }
            // After a pause the clock starts a whole step, but the snake must not slip back.
            progress.set(Math.max(progress.get(), clock.progress(game().stepMillis())));
        }
    }

    void pause() {
        if (state.get().needsFrames()) {
            turns = TurnQueue.EMPTY;
            enter(State.PAUSED);
        }
    }

    void togglePause() {
        if (state.get() == State.PAUSED) {
            countdown.set(COUNT_FROM);
            enter(State.COUNTING_DOWN);
        } else {
            pause();
        }
    }

    void newGame() {
        session.startNew(session.options());
        load(Optional.empty());
    }

    void chooseGame() {
        navigator.open(Page.NEW_SNAKE);
    }

    private void step() {
        Journal<SnakeRecord> running = journal.orElseThrow();
        SnakeGame before = game();
        Journal.step(running, turns.next(before.heading()));
        turns = turns.afterStep();
        SnakeGame after = running.record().game();
        progress.set(after.over() ? 1 : 0);
        lastStep.set(new SnakeStep(before, after));
        if (after.over()) {
            enter(State.OVER);
        }
    }

    private void load(Optional<Journal<SnakeRecord>> kept) {
        journal = kept;
        SnakeGame game = kept.map(found -> found.record().game()).orElseGet(this::deal);
        turns = TurnQueue.EMPTY;
        resumeOnReturn = false;
        bestAtStart = session.best(game.options());
        progress.set(1);
        lastStep.set(SnakeStep.still(game));
        enter(game.over() ? State.OVER : kept.isPresent() ? State.PAUSED : State.WAITING);
    }

    private void enter(State next) {
        clock.restart();
        state.set(next);
    }

    private SnakeGame deal() {
        return SnakeGame.start(session.options(), seeds.getAsLong());
    }
}
