package dev.tilework.ui.settings.keys;

import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Keymap;
import dev.tilework.ui.kit.input.Keystroke;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.notices.Action;
import dev.tilework.ui.shell.notices.Notices;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Gives commands other keys, and says so when a key is taken. */
public final class KeysViewModel implements PageModel {
    private final ObservableValue<Keymap> keymap;
    private final ObjectProperty<String> rebound;
    private final Notices notices;
    private final Messages messages;
    private final ObjectProperty<Optional<Command>> listening = new SimpleObjectProperty<>(Optional.empty());

    public KeysViewModel(
            ObservableValue<Keymap> keymap, ObjectProperty<String> rebound, Notices notices, Messages messages) {
        this.keymap = keymap;
        this.rebound = rebound;
        this.notices = notices;
        this.messages = messages;
    }

    List<Command> commands() {
        return Arrays.stream(Command.values()).filter(Command::canBeRebound).toList();
    }

    ObservableValue<String> keysOf(Command command) {
        return messages.bind(() -> describe(command), keymap, listening);
    }

    ObservableValue<Boolean> isListeningFor(Command command) {
        return listening.map(Optional.of(command)::equals);
    }

    ObservableValue<Boolean> lacksAKey(Command command) {
        return keymap.map(keys -> keys.keysOf(command).isEmpty());
    }

    ObservableValue<Boolean> isUsual() {
        return rebound.map(String::isEmpty);
    }

    void listenFor(Command command) {
        listening.set(Optional.of(command));
    }

    void stopListening() {
        listening.set(Optional.empty());
    }

    /** Returns whether a command was waiting for this key. Esc leaves its keys as they are. */
    boolean press(Keystroke key) {
        Optional<Command> waiting = listening.get();
        if (waiting.isPresent() && !key.isOnlyAModifier()) {
            stopListening();
            if (!key.isEscape()) {
                bind(waiting.get(), key);
            }
        }
        return waiting.isPresent();
    }

    void restoreUsualKeys() {
        stopListening();
        rebound.set("");
    }

    private void bind(Command command, Keystroke key) {
        if (Keymap.isReserved(key)) {
            notices.say(key.isUnknown() ? messages.get("keyUnknown") : messages.get("keyReserved", key.label()));
            return;
        }
        Runnable take = () -> rebound.set(keymap.getValue().rebinding(command, key));
        keymap.getValue()
                .conflict(command, key)
                .ifPresentOrElse(
                        other -> notices.ask(
                                messages.get("keyTaken", key.label()),
                                messages.get("keyTakenBy", key.label(), messages.name(other)),
                                new Action(messages.get("keyTake", messages.name(command)), take)),
                        take);
    }

    private String describe(Command command) {
        if (listening.get().equals(Optional.of(command))) {
            return messages.get("pressAKey");
        }
        List<Keystroke> keys = keymap.getValue().keysOf(command);
        return keys.isEmpty()
                ? messages.get("noKey")
                : keys.stream().map(Keystroke::label).collect(Collectors.joining(", "));
    }

    @Override
    public void hidden() {
        stopListening();
    }
}
