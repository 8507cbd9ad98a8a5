package dev.tilework.storage;

import dev.tilework.format.journal.JournalText;
import dev.tilework.grid.Direction;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.StoredGame;
import dev.tilework.history.Summary;
import java.util.Optional;

/** A stored game that is open for play. Each change is one more line of its file. */
public final class Journal<T extends StoredGame> {
    private final String id;
    private final JournalFile file;
    private final Keeper keeper;
    private volatile T record;
    private boolean holdsCoachMoves;

    /** Who stores a journal's changes. */
    interface Keeper {
        void changed(Journal<?> journal);

        /** Returns whether the journal is as long as one may be. */
        boolean isFull(Journal<GameRecord> journal);

        /** Files the journal's text so far as a game of its own. */
        void fileCopy(Journal<GameRecord> journal);
    }

    Journal(String id, T record, JournalFile file, Keeper keeper) {
        this.id = id;
        this.record = record;
        this.file = file;
        this.keeper = keeper;
    }

    public static void add(Journal<GameRecord> journal, Entry entry) {
        GameRecord next = journal.record.then(entry);
        if (entry instanceof Entry.Moved moved && moved.byCoach() && !journal.holdsCoachMoves) {
            journal.file.edit(JournalText::allowCoachMoves);
            journal.holdsCoachMoves = true;
        }
        journal.append(next, JournalText.line(entry));
        if (entry instanceof Entry.Moved
                && journal.keeper.isFull(journal)
                && !next.game().over()) {
            split(journal);
        }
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

    JournalFile file() {
        return file;
    }

    /** A large board may never jam, and a journal without end could one day not be opened. */
    private static void split(Journal<GameRecord> journal) {
        journal.keeper.fileCopy(journal);
        journal.record = journal.record.withoutPast();
        journal.holdsCoachMoves = false;
        journal.file.replace(JournalText.journal(journal.record));
        journal.keeper.changed(journal);
    }

    private void append(T next, String line) {
        record = next;
        file.append(line);
        keeper.changed(this);
    }
}
