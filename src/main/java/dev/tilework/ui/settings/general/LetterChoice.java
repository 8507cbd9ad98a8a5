package dev.tilework.ui.settings.general;

import dev.tilework.settings.LetterKeys;
import dev.tilework.settings.Setting;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Keymap;
import dev.tilework.ui.kit.preferences.Preferences;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.notices.Action;
import dev.tilework.ui.shell.notices.Notices;
import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;

/** Changes the letters that move, and asks first if one of them has been given to another command. */
public record LetterChoice(
        ObservableValue<Keymap> keymap, Preferences preferences, Notices notices, Messages messages) {
    void choose(LetterKeys letters) {
        Keymap keys = keymap.getValue();
        List<Command> inTheWay = keys.inTheWayOf(letters);
        Runnable take = () -> {
            preferences.set(Setting.LETTER_KEYS, letters);
            preferences.set(Setting.KEYS, keys.restoring(inTheWay));
        };
        if (inTheWay.isEmpty()) {
            preferences.set(Setting.LETTER_KEYS, letters);
        } else {
            notices.ask(
                    messages.get("keyTaken", labelOf(inTheWay.get(0))),
                    inTheWay.stream()
                            .map(other -> messages.get("keyTakenBy", labelOf(other), messages.name(other)))
                            .collect(Collectors.joining("\n")),
                    new Action(messages.get("lettersTake", messages.name(letters)), take));
        }
    }

    private String labelOf(Command command) {
        return keymap.getValue().keysOf(command).get(0).label();
    }
}
