package dev.tilework.ui.kit.controls;

import dev.tilework.grid.Direction;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Keystroke;
import dev.tilework.ui.kit.input.Steering;
import dev.tilework.ui.kit.text.Messages;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import org.jspecify.annotations.Nullable;

/** One page of the window: its FXML, where the focus starts, and what keys and commands do there. */
public abstract class Screen {
    protected final Messages messages;

    private final Parent root;
    private final Map<Command, Runnable> commands = new EnumMap<>(Command.class);
    private Node firstFocus;
    private @Nullable Consumer<Direction> move;

    /** Loads the FXML, so the fields that it names are set by the time that a view's own constructor runs. */
    protected Screen(Messages messages) {
        this.messages = messages;
        root = Views.load(this, Parent.class, messages);
        firstFocus = root;
    }

    protected final void focusOn(Node node) {
        firstFocus = node;
    }

    /** Makes the move keys move something, once a press, and keeps the focus on it. */
    protected final void steer(Node field, Consumer<Direction> mover) {
        firstFocus = field;
        move = mover;
    }

    protected final void on(Command command, Runnable action) {
        commands.put(command, action);
    }

    /** Draws a value now and at each change, and again in a new language, where the value itself may be equal. */
    protected final <T> void follow(ObservableValue<T> value, Consumer<T> draw) {
        value.subscribe(draw);
        messages.bundle().subscribe((before, language) -> draw.accept(value.getValue()));
    }

    public final Parent root() {
        return root;
    }

    /** Returns the node that has the focus when the page opens. */
    public Node firstFocus() {
        return firstFocus;
    }

    /** Returns whether keys move something here, so that the focus should come back to it after a click. */
    public boolean isSteered() {
        return move != null;
    }

    /** Returns whether the page has things to delete, so that a held delete key never turns into anything else. */
    public final boolean deletes() {
        return commands.containsKey(Command.DELETE);
    }

    /** Returns whether the page had a use for the command. */
    public boolean perform(Command command) {
        Runnable action = commands.get(command);
        if (action != null) {
            action.run();
        }
        return action != null;
    }

    /** Returns whether the page had a use for the key; if not, arrows move the focus as usual. */
    public boolean steer(Steering steering) {
        if (move != null && !steering.repeat()) {
            move.accept(steering.direction());
        }
        return move != null;
    }

    /** Offered every key before the keymap is, for a page that reads keys as they are. Returns whether it took it. */
    public boolean intercept(Keystroke key) {
        return false;
    }
}
