package dev.tilework.ui.snake.pace;

import dev.tilework.ui.snake.field.FieldState;
import dev.tilework.ui.snake.field.FieldStep;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Steps a game on the frames that it is fed, and says what the field shows meanwhile. */
public final class Pacer {
    public static final int COUNT_FROM = 3;
    public static final int COUNT_MILLIS = 450;

    private final IntSupplier stepMillis;
    private final Supplier<FieldState> takeStep;
    private final StepClock clock = new StepClock();
    private final ReadOnlyObjectWrapper<Phase> phase = new ReadOnlyObjectWrapper<>(Phase.WAITING);
    private final ReadOnlyObjectWrapper<FieldStep> lastStep;
    private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper(1);
    private final ReadOnlyIntegerWrapper countdown = new ReadOnlyIntegerWrapper();

    /** The game is given as how long its next step takes, and what takes that step. */
    public Pacer(FieldState first, IntSupplier stepMillis, Supplier<FieldState> takeStep) {
        this.stepMillis = stepMillis;
        this.takeStep = takeStep;
        lastStep = new ReadOnlyObjectWrapper<>(FieldStep.still(first));
    }

    public ReadOnlyObjectProperty<Phase> phase() {
        return phase.getReadOnlyProperty();
    }

    public boolean is(Phase asked) {
        return phase.get() == asked;
    }

    public ReadOnlyObjectProperty<FieldStep> lastStep() {
        return lastStep.getReadOnlyProperty();
    }

    /** Returns how much of the last step has been shown, from 0 to 1. */
    public ReadOnlyDoubleProperty progress() {
        return progress.getReadOnlyProperty();
    }

    public ReadOnlyIntegerProperty countdown() {
        return countdown.getReadOnlyProperty();
    }

    /** Shows a field at rest, in the given phase unless its game is over. */
    public void rest(FieldState field, Phase resting) {
        progress.set(1);
        lastStep.set(FieldStep.still(field));
        enter(field.over() ? Phase.OVER : resting);
    }

    /** Takes a step at once, and goes on. */
    public void run() {
        enter(Phase.RUNNING);
        step();
    }

    public void countDown() {
        countdown.set(COUNT_FROM);
        enter(Phase.COUNTING_DOWN);
    }

    public void pause() {
        if (phase.get().needsFrames()) {
            enter(Phase.PAUSED);
        }
    }

    public void togglePause() {
        if (is(Phase.PAUSED)) {
            countDown();
        } else {
            pause();
        }
    }

    public void frame(double nowMillis) {
        if (is(Phase.COUNTING_DOWN) && clock.frame(nowMillis, COUNT_MILLIS)) {
            countdown.set(countdown.get() - 1);
            if (countdown.get() == 0) {
                enter(Phase.RUNNING);
            }
        } else if (is(Phase.RUNNING)) {
            if (clock.frame(nowMillis, stepMillis.getAsInt())) {
                step();
            }
            // After a pause the clock starts a whole step, but the snake must not slip back.
            progress.set(Math.max(progress.get(), clock.progress(stepMillis.getAsInt())));
        }
    }

    private void step() {
        FieldState next = takeStep.get();
        lastStep.set(lastStep.get().then(next));
        progress.set(0);
        if (next.over()) {
            enter(Phase.OVER);
        }
    }

    private void enter(Phase next) {
        clock.restart();
        phase.set(next);
    }
}
