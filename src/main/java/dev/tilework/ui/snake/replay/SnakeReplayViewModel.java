package dev.tilework.ui.snake.replay;

import dev.tilework.history.Kind;
import dev.tilework.history.SnakeRecord;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.ui.kit.sound.Speaker;
import dev.tilework.ui.kit.tasks.Reel;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.GameNames;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.library.transfer.Exporter;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.snake.field.FieldState;
import dev.tilework.ui.snake.pace.Pacer;
import dev.tilework.ui.snake.pace.Phase;
import dev.tilework.ui.snake.pace.StepSounds;
import java.time.Instant;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;

/** A cursor over the steps of a game of Snake, which runs by itself at the game's own speed or faster. */
public final class SnakeReplayViewModel implements PageModel.Of<Route.SnakeReplay>, Reel {
    private static final int FASTEST = 8;

    private final Exporter exporter;
    private final Messages messages;
    private final Pacer pacer;
    private final ReadOnlyIntegerWrapper cursor = new ReadOnlyIntegerWrapper();
    private final ReadOnlyIntegerWrapper length = new ReadOnlyIntegerWrapper();
    private final IntegerProperty speed = new SimpleIntegerProperty(1);
    private SnakeGame game = SnakeGame.start(SnakeOptions.BRISK, 0);
    private SnakeRecord record = SnakeRecord.begin(game, Instant.EPOCH);

    public SnakeReplayViewModel(Exporter exporter, Speaker speaker, Messages messages) {
        this.exporter = exporter;
        this.messages = messages;
        pacer = new Pacer(FieldState.of(game), () -> game.stepMillis() / speed.get(), this::step);
        pacer.lastStep().subscribe((before, step) -> new StepSounds(speaker).play(step));
    }

    Pacer pacer() {
        return pacer;
    }

    @Override
    public ReadOnlyIntegerProperty cursor() {
        return cursor.getReadOnlyProperty();
    }

    @Override
    public ReadOnlyIntegerProperty length() {
        return length.getReadOnlyProperty();
    }

    ObservableValue<String> kind() {
        return following(() -> new GameNames(messages).fullName(new Kind.Snake(game.options())));
    }

    ObservableValue<String> score() {
        return following(() -> messages.number(game.score()));
    }

    ObservableValue<String> snakeLength() {
        return following(() -> messages.number(game.length()));
    }

    ObservableValue<String> time() {
        return following(() -> Figures.clock(game.playMillis()) + " / "
                + Figures.clock(record.game().playMillis()));
    }

    @Override
    public ReadOnlyIntegerProperty speed() {
        return speed;
    }

    @Override
    public ObservableValue<Boolean> playing() {
        return pacer.phase().map(Phase.RUNNING::equals);
    }

    @Override
    public void toggle() {
        if (pacer.is(Phase.RUNNING)) {
            pause();
        } else if (record.length() > 0) {
            seek(cursor.get() % record.length());
            pacer.run();
        }
    }

    @Override
    public void hidden() {
        pause();
    }

    private void pause() {
        if (pacer.is(Phase.RUNNING)) {
            pacer.rest(FieldState.of(game), Phase.PAUSED);
        }
    }

    @Override
    public void seek(int steps) {
        int target = Math.max(0, Math.min(record.length(), steps));
        game = record.gameAfter(target);
        cursor.set(target);
        pacer.rest(FieldState.of(game), Phase.PAUSED);
    }

    @Override
    public void changeSpeed() {
        speed.set(speed.get() == FASTEST ? 1 : 2 * speed.get());
    }

    void export() {
        pause();
        exporter.offerReplay(record);
    }

    @Override
    public void opened(Route.SnakeReplay route) {
        record = route.game();
        seek(0);
        length.set(record.length());
        toggle();
    }

    private FieldState step() {
        game = game.step(record.stepAt(cursor.get()));
        cursor.set(cursor.get() + 1);
        FieldState field = FieldState.of(game);
        return cursor.get() == record.length() ? field.stopped() : field;
    }

    private ObservableValue<String> following(Supplier<String> text) {
        return messages.bind(text, pacer.lastStep());
    }
}
