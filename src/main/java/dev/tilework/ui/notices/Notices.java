package dev.tilework.ui.notices;

import static java.util.Objects.requireNonNull;

import dev.tilework.format.Refusal;
import dev.tilework.storage.Trouble;
import dev.tilework.ui.tasks.Workers;
import dev.tilework.ui.text.Figures;
import dev.tilework.ui.text.Messages;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** What the window says over its pages: a passing remark, warnings that stay, and a question. */
public final class Notices {
    private static final int MOST_WARNINGS = 3;
    private static final long BRIEF_MILLIS = 2500;
    private static final long LONG_MILLIS = 8000;

    public record Remark(String text, Optional<Action> offer) {}

    /** The first choice is the default. Every question can also be dismissed. */
    public record Question(String title, String text, List<Action> choices) {}

    private final Workers workers;
    private final Messages messages;
    private final ObjectProperty<Optional<Remark>> remark = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Question>> question = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableList<Trouble> warnings = FXCollections.observableArrayList();
    private int remarks;

    public Notices(Workers workers, Messages messages) {
        this.workers = workers;
        this.messages = messages;
    }

    public ObjectProperty<Optional<Remark>> remark() {
        return remark;
    }

    public ObjectProperty<Optional<Question>> question() {
        return question;
    }

    public ObservableList<Trouble> warnings() {
        return warnings;
    }

    public boolean asking() {
        return question.get().isPresent();
    }

    public void say(String text) {
        show(new Remark(text, Optional.empty()), BRIEF_MILLIS);
    }

    public void offer(String text, Action choice) {
        show(new Remark(text, Optional.of(choice)), LONG_MILLIS);
    }

    public void ask(String title, String text, Action... choices) {
        question.set(Optional.of(new Question(title, text, List.of(choices))));
    }

    public void refused(Refusal refusal) {
        ask(messages.get("refusedTitle"), messages.cause(refusal.phrase()));
    }

    public String describe(Trouble trouble) {
        if (trouble instanceof Trouble.GameRepaired repaired) {
            return messages.get("gameRepaired", Figures.grouped(repaired.movesKept()), folderOf(repaired.copy()));
        }
        if (trouble instanceof Trouble.FileDamaged damaged) {
            return messages.get("fileDamaged", damaged.file().getFileName(), folderOf(damaged.copy()));
        }
        if (trouble instanceof Trouble.NewerFile newer) {
            return messages.get("newerFile", newer.file().getFileName());
        }
        if (trouble instanceof Trouble.CannotRead unread) {
            return messages.get("cannotRead", unread.file().getFileName(), messages.cause(unread.reason()));
        }
        return trouble instanceof Trouble.CannotSave unsaved
                ? messages.get("cannotSave", messages.cause(unsaved.reason()))
                : messages.get("savingAgain");
    }

    /** Returns the warnings to show now; the rest wait until one of these is dismissed. */
    public List<Trouble> shownWarnings() {
        return List.copyOf(warnings.subList(0, Math.min(MOST_WARNINGS, warnings.size())));
    }

    public void report(Trouble trouble) {
        if (trouble instanceof Trouble.SavingAgain) {
            warnings.removeIf(Trouble.CannotSave.class::isInstance);
            say(describe(trouble));
        } else if (!warnings.contains(trouble)) {
            warnings.add(trouble instanceof Trouble.CannotSave ? 0 : warnings.size(), trouble);
        }
    }

    private static Path folderOf(Path copy) {
        return requireNonNull(copy.getParent());
    }

    private void show(Remark shown, long millis) {
        remark.set(Optional.of(shown));
        int number = ++remarks;
        workers.timer().after(millis, () -> {
            if (number == remarks) {
                remark.set(Optional.empty());
            }
        });
    }
}
