package dev.tilework.ui.kit.controls;

import dev.tilework.ui.kit.input.Command;
import javafx.event.Event;
import javafx.event.EventType;

/** A button's command on its way up to the shell, which treats it as it treats the command's key. */
public final class CommandEvent extends Event {
    public static final EventType<CommandEvent> ANY = new EventType<>(Event.ANY, "TILEWORK_COMMAND");

    private static final long serialVersionUID = 1;

    private final Command command;

    public CommandEvent(Command command) {
        super(ANY);
        this.command = command;
    }

    public Command command() {
        return command;
    }
}
