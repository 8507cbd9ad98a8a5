package dev.tilework.ui.snake;

import dev.tilework.grid.Direction;
import dev.tilework.history.Kind;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.Standing;
import dev.tilework.snake.Mazes;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.TurnQueue;
import dev.tilework.storage.Journal;
import dev.tilework.ui.game.session.PastGames;
import dev.tilework.ui.game.session.SnakeSession;
import dev.tilework.ui.kit.sound.Cue;
import dev.tilework.ui.kit.sound.Speaker;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.snake.field.FieldState;
import dev.tilework.ui.snake.pace.Pacer;
import dev.tilework.ui.snake.pace.Phase;
import dev.tilework.ui.snake.pace.StepSounds;
import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Runs one player's game of Snake. */
public final class SnakeViewModel implements SnakeScreenModel {
    private final SnakeSession session;
    private final Navigator navigator;
    private final PastGames past;
    private final LongSupplier seeds;
    private final Timekeeper time;
    private final Speaker speaker;
    private final Messages messages;
    private final Pacer pacer;
    private final ObjectProperty<SnakeGame> game;
    private final LongProperty scoreToBeat = new SimpleLongProperty();
    private final BooleanProperty triedToReverse = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<Standing>> standing = new SimpleObjectProperty<>(Optional.empty());
    private final LatestRequest ranking = new LatestRequest();
    private Optional<Journal<SnakeRecord>> journal = Optional.empty();
    private TurnQueue turns = TurnQueue.EMPTY;
    private boolean resumeOnReturn;

    public SnakeViewModel(
            SnakeSession session,
            Navigator navigator,
            PastGames past,
            LongSupplier seeds,
            Timekeeper time,
            Speaker speaker,
            Messages messages) {
        this.session = session;
        this.navigator = navigator;
        this.past = past;
        this.seeds = seeds;
        this.time = time;
        this.speaker = speaker;
        this.messages = messages;
        game = new SimpleObjectProperty<>(deal());
        pacer = new Pacer(FieldState.of(game()), () -> game().stepMillis(), this::step);
        pacer.lastStep().subscribe((before, step) -> new StepSounds(speaker).play(step));
        pacer.phase().subscribe(phase -> turns = phase == Phase.RUNNING ? turns : TurnQueue.EMPTY);
        load(session.journal().get());
        past.recounts().subscribe((before, now) -> aimFor(game()));
        session.journal().subscribe((before, chosen) -> {
            if (!chosen.equals(journal)) {
                load(chosen);
            }
        });
    }

    SnakeGame game() {
        return game.get();
    }

    @Override
    public Pacer pacer() {
        return pacer;
    }

    @Override
    public ObservableValue<Scoreboard> scoreboard() {
        return messages.bind(() -> texts().scoreboard(triedToReverse.get()), game, scoreToBeat, triedToReverse);
    }

    @Override
    public ObservableValue<Optional<Ending>> ending() {
        return messages.bind(
                () -> game().over() ? Optional.of(texts().ending(standing.get())) : Optional.empty(), game, standing);
    }

    @Override
    public void steer(Direction direction, boolean byLetter) {
        if (pacer.is(Phase.RUNNING)) {
            turns = turns.offer(direction, game().heading());
        } else if (pacer.is(Phase.WAITING)) {
            triedToReverse.set(direction == game().heading().opposite());
            if (!triedToReverse.get()) {
                begin(direction);
            }
        }
    }

    @Override
    public void playOn() {
        if (game().status() == SnakeGame.Status.WON) {
            session.startNew(Mazes.after(game().options()).orElse(game().options()));
        } else if (game().over()) {
            restart();
        }
    }

    @Override
    public void restart() {
        session.startNew(session.options());
        load(Optional.empty());
    }

    @Override
    public void chooseGame() {
        session.choose();
    }

    @Override
    public void watch() {
        journal.ifPresent(played -> navigator.open(new Route.SnakeReplay(played.record())));
    }

    @Override
    public void shown() {
        if (!game().options().equals(session.options())) {
            load(session.journal().get());
        } else if (resumeOnReturn && pacer.is(Phase.PAUSED)) {
            pacer.countDown();
        }
        session.markPlayedLast();
    }

    @Override
    public void hidden() {
        resumeOnReturn = pacer.phase().get().needsFrames();
        pacer.pause();
    }

    private void begin(Direction direction) {
        Journal<SnakeRecord> begun = session.draft(SnakeRecord.begin(game(), time.instant()));
        journal = Optional.of(begun);
        session.begin(begun);
        turns = TurnQueue.EMPTY.offer(direction, game().heading());
        pacer.run();
    }

    private FieldState step() {
        Journal<SnakeRecord> running = journal.orElseThrow();
        boolean wasNewBest = texts().isNewBest();
        Journal.step(running, turns.next(game().heading()));
        turns = turns.afterStep();
        game.set(running.record().game());
        if (game().over()) {
            rank();
        } else if (texts().isNewBest() && !wasNewBest) {
            speaker.play(new Cue.NewBest());
        }
        return FieldState.of(game());
    }

    private void load(Optional<Journal<SnakeRecord>> kept) {
        journal = kept;
        SnakeGame loaded = kept.map(found -> found.record().game()).orElseGet(this::deal);
        resumeOnReturn = false;
        triedToReverse.set(false);
        aimFor(loaded);
        pacer.rest(FieldState.of(loaded), kept.isPresent() ? Phase.PAUSED : Phase.WAITING);
        game.set(loaded);
        rank();
    }

    private void aimFor(SnakeGame played) {
        scoreToBeat.set(past.scoreToBeat(new Kind.Snake(played.options()), played.score()));
    }

    private void rank() {
        LatestRequest.Ticket ticket = ranking.next();
        standing.set(Optional.empty());
        journal.filter(played -> game().over())
                .ifPresent(played -> past.rank(ticket, played.summary(), found -> standing.set(Optional.of(found))));
    }

    private SnakeTexts texts() {
        return new SnakeTexts(game(), scoreToBeat.get(), messages);
    }

    private SnakeGame deal() {
        return SnakeGame.start(session.options(), seeds.getAsLong());
    }
}
