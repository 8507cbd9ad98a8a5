package dev.tilework.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Summary;
import dev.tilework.twenty48.Rules;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A store on a new folder, and the events that it reports. */
abstract class WithStore {
    @TempDir
    Path root;

    final BlockingQueue<StorageEvent> events = new LinkedBlockingQueue<>();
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

    void restart() {
        close();
        reopen();
    }

    /** Waits for the next event of a kind, passing over others. */
    <T extends StorageEvent> T await(Class<T> kind) throws InterruptedException {
        while (true) {
            StorageEvent event = events.poll(30, TimeUnit.SECONDS);
            assertThat(event).as(kind.getSimpleName()).isNotNull();
            if (kind.isInstance(event)) {
                return kind.cast(event);
            }
        }
    }

    Journal<GameRecord> play(int moves) {
        return play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), moves);
    }

    List<Summary> listed() {
        return store.games().list().games();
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
