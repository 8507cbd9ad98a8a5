package dev.tilework;

import javafx.event.Event;
import javafx.event.EventTarget;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** Input that is sent straight to a scene or a node, on the JavaFX thread. */
public final class Events {
    private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

    private Events() {}

    public static KeyEvent key(EventType<KeyEvent> type, KeyCode code, boolean shortcut) {
        return new KeyEvent(type, "", "", code, false, shortcut && !MAC, false, shortcut && MAC);
    }

    public static void tap(EventTarget target, KeyCode code, boolean shortcut) {
        Event.fireEvent(target, key(KeyEvent.KEY_PRESSED, code, shortcut));
        Event.fireEvent(target, key(KeyEvent.KEY_RELEASED, code, shortcut));
    }

    public static MouseEvent mouse(EventType<MouseEvent> type, double x, double y, int clicks) {
        boolean down = type.equals(MouseEvent.MOUSE_PRESSED) || type.equals(MouseEvent.MOUSE_DRAGGED);
        boolean still = type.equals(MouseEvent.MOUSE_CLICKED);
        return new MouseEvent(
                type,
                x,
                y,
                0,
                0,
                MouseButton.PRIMARY,
                clicks,
                false,
                false,
                false,
                false,
                down,
                false,
                false,
                false,
                false,
                still,
                null);
    }

    public static ScrollEvent scroll(double x, double y, boolean direct) {
        return new ScrollEvent(
                ScrollEvent.SCROLL,
                0,
                0,
                0,
                0,
                false,
                false,
                false,
                false,
                direct,
                false,
                x,
                y,
                0,
                0,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null);
    }
}
