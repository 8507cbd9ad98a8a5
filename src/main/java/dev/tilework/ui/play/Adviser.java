package dev.tilework.ui.play;

import dev.tilework.coach.Advice;
import dev.tilework.coach.Budget;
import dev.tilework.coach.Coach;
import dev.tilework.coach.Knowledge;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.session.BoardUpdate;
import dev.tilework.ui.session.GameSession;
import dev.tilework.ui.tasks.Workers;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Hints and autoplay. Each request carries a number, and an answer to any but the latest is thrown away. */
final class Adviser {
    private static final int HINT_MILLIS = 40;
    private static final int HURRIED_HINT_MILLIS = 2;

    final ObjectProperty<Optional<Advice>> hint = new SimpleObjectProperty<>(Optional.empty());
    final BooleanProperty autoplaying = new SimpleBooleanProperty();
    final ObjectProperty<Pace> pace = new SimpleObjectProperty<>(Pace.WATCH);

    private final Workers workers;
    private final GameSession open;
    private final Knowledge knowledge;
    private final Consumer<Direction> play;
    private final AtomicInteger request = new AtomicInteger();

    /** Made on the coach's thread when first needed, and used on no other. */
    private @Nullable Coach coach;

    Adviser(Workers workers, GameSession open, Knowledge knowledge, Consumer<Direction> play) {
        this.workers = workers;
        this.open = open;
        this.knowledge = knowledge;
        this.play = play;
        open.board().addListener((observable, before, update) -> {
            if (!(update instanceof BoardUpdate.Blocked)) {
                request.incrementAndGet();
                hint.set(Optional.empty());
            }
        });
        open.journal().addListener((observable, before, journal) -> stop());
    }

    /** Gets the coach ready for a hint that looks about to be asked for. */
    void prepare() {
        Game game = open.game();
        workers.coach().execute(() -> knowledge.prepare(game.board(), game.rules()));
    }

    void askForHint() {
        // Time spent loading the weights comes off the thinking, so that the first hint is not slow twice over.
        long due = workers.millis().getAsLong() + HINT_MILLIS;
        prepare();
        ask(
                () -> Math.max(HURRIED_HINT_MILLIS, due - workers.millis().getAsLong()),
                advice -> hint.set(Optional.of(advice)));
    }

    void start() {
        autoplaying.set(true);
        hint.set(Optional.empty());
        playNext();
    }

    void stop() {
        request.incrementAndGet();
        autoplaying.set(false);
    }

    private void playNext() {
        if (open.game().over()) {
            stop();
            return;
        }
        int thinkingMillis = pace.get().thinkingMillis;
        ask(() -> thinkingMillis, advice -> {
            play.accept(advice.best().orElseThrow());
            int number = request.get();
            workers.timer().after(open.game().over() ? 0 : pace.get().pauseMillis, () -> {
                if (number == request.get() && autoplaying.get()) {
                    playNext();
                }
            });
        });
    }

    private void ask(DoubleSupplier millis, Consumer<Advice> then) {
        int number = request.incrementAndGet();
        Board board = open.game().board();
        Rules rules = open.game().rules();
        workers.onCoach(
                () -> number == request.get()
                        ? Optional.of(coach().advise(board, rules, Budget.millis(millis.getAsDouble())))
                        : Optional.<Advice>empty(),
                advice -> advice.filter(unused -> number == request.get()).ifPresent(then));
    }

    private Coach coach() {
        if (coach == null) {
            coach = new Coach(knowledge);
        }
        return coach;
    }
}
