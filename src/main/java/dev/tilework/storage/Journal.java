package dev.tilework.storage;

import dev.tilework.format.journal.JournalText;
import dev.tilework.grid.Direction;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.StoredGame;
import dev.tilework.history.Summary;
import java.util.Optional;
import java.util.function.Consumer;

/** A stored game that is open for play. Each change is one more line of its file. */
public final class Journal<T extends StoredGame> {
    private final String id;
    private final TextFile file;
    private final Consumer<Journal<?>> onChange;
    private volatile T record;

    Journal(String id, T record, TextFile file, Consumer<Journal<?>> onChange) {
        this.id = id;
        this.record = record;
        this.file = file;
        this.onChange = onChange;
    }

    public static void add(Journal<GameRecord> journal, Entry entry) {
        journal.append(journal.record.then(entry), JournalText.line(entry));
    }

    public static void step(Journal<SnakeRecord> journal, Direction way) {
        if (!journal.record.game().over()) {
            journal.append(journal.record.then(way), JournalText.line(way));
        }
    }

    public String id() {
        return id;
    }

    public T record() {
        return record;
    }

    /** Returns this journal as one of the given kind of game, if it is. */
    @SuppressWarnings("unchecked") // The record's class has just been checked, and never changes.
    public <R extends StoredGame> Optional<Journal<R>> as(Class<R> kind) {
        return kind.isInstance(record) ? Optional.of((Journal<R>) this) : Optional.empty();
    }

    public Summary summary() {
        return Summary.of(id, record);
    }

    TextFile file() {
        return file;
    }

    private void append(T next, String line) {
        record = next;
        file.append(line);
        onChange.accept(this);
    }
}
