package dev.tilework.ui.game.session;

import dev.tilework.history.Kind;
import dev.tilework.history.SnakeRecord;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Journal;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The game of Snake on its field. It has no journal until its first step. */
public final class SnakeSession {
    private final GameShelf games;
    private final Filing filing;
    private final Navigator navigator;
    private final ObjectProperty<SnakeOptions> options;
    private final ReadOnlyObjectWrapper<Optional<Journal<SnakeRecord>>> journal;

    public SnakeSession(
            Optional<Journal<SnakeRecord>> inProgress,
            ObjectProperty<SnakeOptions> options,
            GameShelf games,
            Filing filing,
            Navigator navigator) {
        this.journal = new ReadOnlyObjectWrapper<>(inProgress);
        this.options = options;
        this.games = games;
        this.filing = filing;
        this.navigator = navigator;
        inProgress.ifPresent(kept -> options.set(kept.record().game().options()));
    }

    public ReadOnlyObjectProperty<Optional<Journal<SnakeRecord>>> journal() {
        return journal.getReadOnlyProperty();
    }

    public SnakeOptions options() {
        return options.get();
    }

    public long best(SnakeOptions kind) {
        return games.bests().bestScore(new Kind.Snake(kind), false);
    }

    public void choose() {
        navigator.open(Page.NEW_SNAKE);
    }

    /** Files the game that is under way, and shows a field that waits for the first key. */
    public void startNew(SnakeOptions kind) {
        games.leaveSnake();
        show(kind, Optional.empty());
    }

    public void play(Journal<SnakeRecord> kept) {
        games.play(kept);
        show(kept.record().game().options(), Optional.of(kept));
    }

    /** Stores the game on the field, which is about to take its first step. */
    public void begin(Journal<SnakeRecord> begun) {
        journal.set(Optional.of(begun));
        markPlayedLast();
    }

    public Journal<SnakeRecord> draft(SnakeRecord record) {
        return games.draft(record);
    }

    public void markPlayedLast() {
        journal.get().ifPresent(games::play);
    }

    /** Takes a deleted game off the field, where playing on would store it again. */
    public void forget(String id) {
        journal.set(journal.get().filter(kept -> !kept.id().equals(id)));
    }

    private void show(SnakeOptions kind, Optional<Journal<SnakeRecord>> next) {
        Optional<String> displaced = journal.get()
                .map(Journal::id)
                .filter(id -> !next.map(Journal::id).equals(Optional.of(id)));
        options.set(kind);
        journal.set(next);
        navigator.open(Page.SNAKE);
        displaced.ifPresent(id -> filing.fileAway(id, SnakeRecord.class, this::play));
    }
}
