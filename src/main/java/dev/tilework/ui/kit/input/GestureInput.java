package dev.tilework.ui.kit.input;

import dev.tilework.grid.Direction;
import dev.tilework.settings.Trackpad;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.scene.Node;

/** Lets a page be steered by drag, wheel and trackpad. */
public record GestureInput(LongSupplier millis, Supplier<Trackpad> trackpad) {
    /** Each stroke gives one direction. */
    public void onStroke(Node page, Consumer<Direction> steer) {
        new Gestures(false, millis, trackpad, steer).listenTo(page);
    }

    /** A drag gives another direction each time that it turns. */
    public void onEveryTurn(Node page, Consumer<Direction> steer) {
        new Gestures(true, millis, trackpad, steer).listenTo(page);
    }
}
