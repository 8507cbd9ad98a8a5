package dev.tilework.ui.kit.board;

import java.util.function.DoubleConsumer;
import javafx.animation.Interpolator;
import javafx.animation.Transition;

/** A transition that hands its eased progress to a function. */
public final class Motion extends Transition {
    /** Starts at full speed, so that the first frame after a key already shows movement. */
    public static final Interpolator EASE_OUT = new Interpolator() {
        @Override
        protected double curve(double time) {
            return 1 - Math.pow(1 - time, 2.5);
        }
    };

    private final DoubleConsumer frame;

    public Motion(double millis, Interpolator easing, DoubleConsumer frame) {
        this.frame = frame;
        setCycleDuration(javafx.util.Duration.millis(millis));
        setInterpolator(easing);
    }

    @Override
    protected void interpolate(double progress) {
        frame.accept(progress);
    }
}
