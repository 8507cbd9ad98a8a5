package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.GameRecord;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class DiskWriterTest extends WithStore {
    @Test
    void playGoesOnWhileTheDiskFailsAndSavingResumes() throws IOException {
        Files.writeString(folder.games(), "a file where the folder should be");
        Journal<GameRecord> journal = play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 20);

        assertThat(store.flush()).isFalse();
        assertThat(store.games().list().games()).hasSize(1);
        Files.delete(folder.games());
        assertThat(store.flush()).isTrue();
        assertThat(events).hasExactlyElementsOfTypes(StorageEvent.CannotSave.class, StorageEvent.SavingAgain.class);
        close();
        reopen();
        assertThat(lastPlayed().game()).isEqualTo(journal.record().game());
    }

    @Test
    void aJournalThatVanishesInPlayIsWrittenAgain() throws IOException {
        Journal<GameRecord> journal = play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 20);
        store.flush();
        Files.delete(folder.game(journal.id()));
        Games.continuePlaying(journal, 21);
        close();
        reopen();

        assertThat(lastPlayed().game().moves()).isEqualTo(21);
    }

    @Test
    void anUnexpectedFailureLosesNoWriteAndIsToldAndLogged() throws IOException {
        store.close();
        StorageEvents told = new StorageEvents();
        told.listen(events::add);
        FolderLock lock = new FolderLock(folder);
        DiskWriter writer = new DiskWriter(lock, told, new ErrorLog(folder.log()));
        AtomicBoolean broken = new AtomicBoolean(true);
        writer.submit(file("first", broken));
        writer.submit(file("second", new AtomicBoolean()));

        assertThat(writer.flush()).isFalse();
        assertThat(folder.root().resolve("second")).exists();
        broken.set(false);
        assertThat(writer.flush()).isTrue();
        writer.close();
        lock.release();
        assertThat(folder.root().resolve("first")).exists();
        assertThat(events)
                .containsExactly(
                        new StorageEvent.CannotSave(Problem.of(Code.INTERNAL_FAULT, "IllegalStateException")),
                        new StorageEvent.SavingAgain());
        assertThat(folder.log()).content(UTF_8).containsOnlyOnce("IllegalStateException: a bug");
    }

    private PendingFile file(String name, AtomicBoolean broken) {
        return new PendingFile() {
            @Override
            public Path path() {
                return folder.root().resolve(name);
            }

            @Override
            public void write() throws IOException {
                if (broken.get()) {
                    throw new IllegalStateException("a bug");
                }
                Files.writeString(path(), name);
            }
        };
    }
}
