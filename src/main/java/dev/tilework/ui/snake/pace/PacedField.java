package dev.tilework.ui.snake.pace;

import dev.tilework.ui.snake.field.SnakeField;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;

/** Joins a field on the screen to its pacer, and asks JavaFX for frames only while something moves. */
public final class PacedField extends AnimationTimer {
    private final Pacer pacer;

    private PacedField(Pacer pacer) {
        this.pacer = pacer;
    }

    public static void connect(SnakeField field, Pacer pacer, BooleanSupplier animated) {
        pacer.lastStep().subscribe(step -> field.show(step, animated.getAsBoolean()));
        pacer.progress().subscribe(done -> field.glide(done.doubleValue()));
        AnimationTimer frames = new PacedField(pacer);
        pacer.phase().subscribe(phase -> {
            if (phase.needsFrames()) {
                frames.start();
            } else {
                frames.stop();
            }
        });
    }

    @Override
    public void handle(long nanos) {
        pacer.frame(nanos / 1e6);
    }
}
