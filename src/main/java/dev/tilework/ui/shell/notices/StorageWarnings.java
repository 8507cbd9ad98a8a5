package dev.tilework.ui.shell.notices;

import static java.util.Objects.requireNonNull;

import dev.tilework.storage.StorageEvent;
import dev.tilework.ui.kit.text.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** What has gone wrong in the data folder, in words that stay until they are dismissed or no longer true. */
public final class StorageWarnings {
    private static final int MOST_SHOWN = 3;

    private final Notices notices;
    private final Messages messages;
    private final ObservableList<StorageEvent> events = FXCollections.observableArrayList();
    private final ObservableValue<List<Warning>> shown;

    public record Warning(StorageEvent event, String text) {
        /** That nothing is being saved stays in view for as long as it is true. */
        public boolean dismissible() {
            return !(event instanceof StorageEvent.CannotSave);
        }
    }

    public StorageWarnings(Notices notices, Messages messages) {
        this.notices = notices;
        this.messages = messages;
        shown = messages.bind(this::worded, events);
    }

    /** Returns the first few warnings; the rest wait until one of these is dismissed. */
    public ObservableValue<List<Warning>> shown() {
        return shown;
    }

    public void dismiss(Warning warning) {
        events.remove(warning.event());
    }

    public void report(StorageEvent event) {
        if (event instanceof StorageEvent.SavingAgain) {
            events.removeIf(StorageEvent.CannotSave.class::isInstance);
            notices.say(messages.get("savingAgain"));
        } else if (!events.contains(event) && !(event instanceof StorageEvent.BestsChanged)) {
            events.add(event instanceof StorageEvent.CannotSave ? 0 : events.size(), event);
        }
    }

    private List<Warning> worded() {
        List<Warning> warnings = new ArrayList<>();
        for (StorageEvent event : events.subList(0, Math.min(MOST_SHOWN, events.size()))) {
            warnings.add(new Warning(event, describe(event)));
        }
        return warnings;
    }

    private String describe(StorageEvent event) {
        if (event instanceof StorageEvent.GameRepaired repaired) {
            return messages.get("gameRepaired", messages.number(repaired.movesKept()), folderOf(repaired.copy()));
        }
        if (event instanceof StorageEvent.FileDamaged damaged) {
            return messages.get("fileDamaged", damaged.file().getFileName(), folderOf(damaged.copy()));
        }
        if (event instanceof StorageEvent.BothVersionsKept) {
            return messages.get("bothVersionsKept");
        }
        if (event instanceof StorageEvent.GameSplit split) {
            return messages.get("gameSplit", messages.number(split.moves()));
        }
        if (event instanceof StorageEvent.NewerFile newer) {
            return messages.get("newerFile", newer.file().getFileName());
        }
        if (event instanceof StorageEvent.CannotRead unread) {
            return messages.get("cannotRead", unread.file().getFileName(), messages.problem(unread.reason()));
        }
        return messages.get("cannotSave", messages.problem(((StorageEvent.CannotSave) event).reason()));
    }

    private static Path folderOf(Path copy) {
        return requireNonNull(copy.getParent());
    }
}
