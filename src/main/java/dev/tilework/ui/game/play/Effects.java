package dev.tilework.ui.game.play;

import dev.tilework.settings.AnimationSpeed;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.board.Motion;
import dev.tilework.ui.kit.controls.Confetti;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import java.util.function.Supplier;
import javafx.animation.Interpolator;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** The play screen's passing shows. None of them takes input, and with animation off there are none. */
final class Effects {
    private static final double FLOAT_MILLIS = 650;
    private static final double SETTLE_MILLIS = 600;
    private static final double SETTLED_OPACITY = 0.8;
    private static final int RINGS_FOR_A_WIN = 3;

    /** Smaller first tiles come within a newcomer's first minute, while the lines that teach need the room. */
    private static final long SMALLEST_CHEERED = 64;

    private final BoardView board;
    private final Pane field;
    private final Ladder ladder;
    private final Messages messages;
    private final Pane scoreSlot;
    private final Supplier<AnimationSpeed> speed;
    private @Nullable Gain gain;
    private @Nullable Motion settling;
    private @Nullable Confetti confetti;

    /** The points of a move, as they float up from the score. */
    private record Gain(Label label, Motion rise) {
        static Gain over(Pane score) {
            Label label = Views.label("", "gain");
            label.setMouseTransparent(true);
            score.getChildren().add(label);
            return new Gain(label, new Motion(FLOAT_MILLIS, Motion.EASE_OUT, done -> {
                label.setTranslateY(-score.getHeight() * (0.42 + 0.34 * done));
                label.setOpacity(1 - Math.pow(done, 6));
            }));
        }
    }

    Effects(
            BoardView board,
            Pane field,
            Ladder ladder,
            Pane scoreSlot,
            Supplier<AnimationSpeed> speed,
            Messages messages) {
        this.ladder = ladder;
        this.messages = messages;
        this.board = board;
        this.field = field;
        this.scoreSlot = scoreSlot;
        this.speed = speed;
    }

    void floatPoints(String points) {
        if (speed.get() != AnimationSpeed.NONE) {
            if (gain == null) {
                gain = Gain.over(scoreSlot);
            }
            gain.label().setText("+" + points);
            gain.rise().playFromStart();
        }
    }

    void show(Moment moment) {
        if (moment instanceof Moment.FirstTile first) {
            long tile = first.tile().value();
            board.flourish(first.tile().cell(), tile < SMALLEST_CHEERED ? 1 : 2, speed.get());
            if (tile >= SMALLEST_CHEERED && speed.get() != AnimationSpeed.NONE) {
                Cheer.over(ladder, messages.get("firstTile", tile), tile, speed.get());
            }
        } else if (moment instanceof Moment.Win win) {
            board.flourish(win.tile().cell(), RINGS_FOR_A_WIN, speed.get());
            confetti().burst(speed.get());
            if (speed.get() != AnimationSpeed.NONE) {
                Cheer.ripple(ladder, speed.get());
            }
        }
    }

    /** A lost board fades a little, and stays readable. */
    void settle(boolean lost, AnimationSpeed fading) {
        if (settling != null) {
            settling.stop();
        }
        board.setOpacity(lost && fading == AnimationSpeed.NONE ? SETTLED_OPACITY : 1);
        if (lost && fading != AnimationSpeed.NONE) {
            settling = new Motion(
                    fading.scale(SETTLE_MILLIS),
                    Interpolator.EASE_BOTH,
                    done -> board.setOpacity(1 - (1 - SETTLED_OPACITY) * done));
            settling.play();
        }
    }

    private Confetti confetti() {
        if (confetti == null) {
            confetti = new Confetti();
            field.getChildren().add(confetti);
            confetti.resize(field.getWidth(), field.getHeight());
        }
        return confetti;
    }
}
