package dev.tilework.ui.snake;

import dev.tilework.grid.Direction;
import dev.tilework.record.Kind;
import dev.tilework.record.SnakeRecord;
import dev.tilework.settings.Setting;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.snake.TurnQueue;
import dev.tilework.storage.Journal;
import dev.tilework.ui.game.Launcher;
import dev.tilework.ui.navigation.Page;
import dev.tilework.ui.state.Services;
import java.util.Optional;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;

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

    final Services services;
    final ObjectProperty<State> state = new SimpleObjectProperty<>(State.WAITING);
    final ObjectProperty<SnakeStep> stride;
    final DoubleProperty progress = new SimpleDoubleProperty(1);
    final IntegerProperty countdown = new SimpleIntegerProperty();

    private final Launcher launcher;
    private final StepClock clock = new StepClock();
    private Optional<Journal<SnakeRecord>> journal = Optional.empty();
    private TurnQueue turns = TurnQueue.EMPTY;
    private boolean resumeOnReturn;
    private long bestAtStart;

    public SnakeViewModel(Services services, Launcher launcher) {
        this.services = services;
        this.launcher = launcher;
        stride = new SimpleObjectProperty<>(SnakeStep.still(deal()));
        load(launcher.snake().get());
        launcher.snake().addListener((observable, before, chosen) -> {
            if (!chosen.equals(journal)) {
                load(chosen);
            }
        });
    }

    SnakeGame game() {
        return stride.get().after();
    }

    long best() {
        return bestWith(game().options());
    }

    boolean isNewBest() {
        return game().score() > bestAtStart;
    }

    void shown() {
        if (!game().options().equals(options())) {
            load(launcher.snake().get());
        } else if (resumeOnReturn && state.get() == State.PAUSED) {
            togglePause();
        }
        journal.ifPresent(services.games()::play);
    }

    void hidden() {
        resumeOnReturn = state.get().needsFrames();
        pause();
    }

    void steer(Direction direction) {
        if (state.get() == State.RUNNING) {
            turns = turns.offer(direction, game().heading());
        } else if (state.get() == State.WAITING && direction != game().heading().opposite()) {
            Journal<SnakeRecord> begun = services.games()
                    .draft(new SnakeRecord(game(), services.workers().now()));
            journal = Optional.of(begun);
            launcher.snake().set(journal);
            services.games().play(begun);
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
        launcher.newSnake(options());
        load(Optional.empty());
    }

    void chooseGame() {
        services.navigator().open(Page.NEW_SNAKE);
    }

    private void step() {
        Journal<SnakeRecord> running = journal.orElseThrow();
        SnakeGame before = game();
        Journal.step(running, turns.next(before.heading()));
        turns = turns.afterStep();
        SnakeGame after = running.record().game();
        progress.set(after.over() ? 1 : 0);
        stride.set(new SnakeStep(before, after));
        if (after.over()) {
            enter(State.OVER);
        }
    }

    private void load(Optional<Journal<SnakeRecord>> kept) {
        journal = kept;
        SnakeGame game = kept.map(found -> found.record().game()).orElseGet(this::deal);
        turns = TurnQueue.EMPTY;
        resumeOnReturn = false;
        bestAtStart = bestWith(game.options());
        progress.set(1);
        stride.set(SnakeStep.still(game));
        enter(game.over() ? State.OVER : kept.isPresent() ? State.PAUSED : State.WAITING);
    }

    private void enter(State next) {
        clock.restart();
        state.set(next);
    }

    private long bestWith(SnakeOptions options) {
        return services.games().records().bestScore(new Kind.Snake(options), false);
    }

    private SnakeGame deal() {
        return SnakeGame.start(options(), services.workers().seeds().getAsLong());
    }

    private SnakeOptions options() {
        return services.preferences().get(Setting.SNAKE);
    }
}
