package dev.tilework.ui.kit.input;

import dev.tilework.grid.Direction;
import dev.tilework.settings.Trackpad;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.SwipeEvent;

/** Feeds a node's mouse, touch, scroll and swipe events to the detectors. */
final class Gestures {
    private final DragDetector drags;
    private final SwipeDetector swipes = new SwipeDetector(Keymap.isMac());
    private final LongSupplier millis;
    private final Supplier<Trackpad> trackpad;
    private final Consumer<Direction> steer;

    Gestures(boolean turnsWithoutLifting, LongSupplier millis, Supplier<Trackpad> trackpad, Consumer<Direction> steer) {
        this.drags = new DragDetector(turnsWithoutLifting);
        this.millis = millis;
        this.trackpad = trackpad;
        this.steer = steer;
    }

    /** Buttons keep their presses to themselves, so a drag that starts on one is no move. */
    void listenTo(Node node) {
        node.addEventHandler(MouseEvent.MOUSE_PRESSED, press -> {
            if (press.getButton() == MouseButton.PRIMARY) {
                drags.press(press.getSceneX(), press.getSceneY());
            }
        });
        node.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::dragged);
        node.addEventHandler(MouseEvent.MOUSE_RELEASED, release -> {
            dragged(release);
            drags.release();
        });
        node.addEventFilter(ScrollEvent.ANY, this::scrolled);
        node.addEventFilter(SwipeEvent.ANY, this::swiped);
    }

    private void dragged(MouseEvent event) {
        drags.drag(event.getSceneX(), event.getSceneY()).ifPresent(steer);
    }

    /** A touchscreen's direct scrolls and swipes are left out: the same stroke also arrives as a drag. */
    private void scrolled(ScrollEvent event) {
        if (event.isDirect()) {
            return;
        }
        if (event.getEventType() == ScrollEvent.SCROLL_FINISHED) {
            swipes.finish();
            return;
        }
        if (event.getEventType() == ScrollEvent.SCROLL_STARTED) {
            swipes.start(millis.getAsLong());
        }
        double scale = scaleUndone(event);
        swipes.scroll(scale * event.getDeltaX(), scale * event.getDeltaY(), event.isInertia(), millis.getAsLong())
                .map(direction -> trackpad.get() == Trackpad.REVERSED ? direction.opposite() : direction)
                .ifPresent(this::steerBySwipe);
    }

    /** Windows and GTK divide a scroll by the screen's scale, though the fingers have gone just as far. */
    private static double scaleUndone(ScrollEvent event) {
        return Keymap.isMac()
                ? 1
                : ((Node) event.getSource()).getScene().getWindow().getRenderScaleY();
    }

    private void steerBySwipe(Direction direction) {
        steer.accept(direction);
        swipes.moveMade(millis.getAsLong());
    }

    private void swiped(SwipeEvent event) {
        if (!event.isDirect()) {
            Direction direction = Map.of(
                            SwipeEvent.SWIPE_UP,
                            Direction.UP,
                            SwipeEvent.SWIPE_DOWN,
                            Direction.DOWN,
                            SwipeEvent.SWIPE_LEFT,
                            Direction.LEFT)
                    .getOrDefault(event.getEventType(), Direction.RIGHT);
            swipes.swipe(direction, millis.getAsLong()).ifPresent(this::steerBySwipe);
        }
    }
}
