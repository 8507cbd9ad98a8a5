package dev.tilework.storage;

import dev.tilework.Games;
import dev.tilework.history.GameRecord;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A store on a new folder, and the events that it reports. */
abstract class WithStore {
    @TempDir
    Path root;

    final List<StorageEvent> events = new CopyOnWriteArrayList<>();
    DataFolder folder;
    Store store;

    @BeforeEach
    void open() {
        folder = new DataFolder(root.resolve("data"));
        reopen();
    }

    @AfterEach
    void close() {
        store.close();
    }

    void reopen() {
        store = Store.open(folder).orElseThrow();
        store.events().listen(events::add);
    }

    GameRecord lastPlayed() {
        return store.games().lastPlayed().orElseThrow().record();
    }

    Journal<GameRecord> play(GameRecord start, int moves) {
        Journal<GameRecord> journal = store.games().draft(start);
        store.games().play(journal);
        Games.continuePlaying(journal, moves);
        return journal;
    }
}
