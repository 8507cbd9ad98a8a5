package dev.tilework.ui.shell.window;

import dev.tilework.ui.kit.controls.ActionButton;
import javafx.event.EventTarget;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Drops the second half of a double click whose first half put something else under the pointer, such as a Delete button. */
final class ClickGuard {
    private @Nullable Object lastPressed;
    private boolean stray;

    void listenTo(Scene scene) {
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            Node control = controlAt(press.getTarget());
            // The game-over panel's Undo gives way to the toolbar's, and a run of clicks may well span the two.
            Object pressed = control instanceof ActionButton button && button.getCommand() != null
                    ? button.getCommand()
                    : control;
            stray = press.getClickCount() == 2 && pressed != null && !pressed.equals(lastPressed);
            lastPressed = pressed;
            dropIfStray(press);
        });
        scene.addEventFilter(MouseEvent.MOUSE_RELEASED, this::dropIfStray);
        scene.addEventFilter(MouseEvent.MOUSE_CLICKED, this::dropIfStray);
    }

    private void dropIfStray(MouseEvent event) {
        if (stray) {
            event.consume();
        }
    }

    /** Returns the nearest control that takes input, passing over the labels and icons within it. */
    private static @Nullable Node controlAt(EventTarget target) {
        Node node = target instanceof Node picked ? picked : null;
        while (node != null && (node instanceof Label || !(node instanceof Control))) {
            node = node.getParent();
        }
        return node;
    }
}
