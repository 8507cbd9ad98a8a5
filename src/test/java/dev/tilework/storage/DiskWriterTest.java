package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.GameRecord;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class DiskWriterTest extends WithStore {
    @Test
    void playGoesOnWhileTheDiskFailsAndSavingResumes() throws IOException {
        Files.writeString(folder.games(), "a file where the folder should be");
        Journal<GameRecord> journal = play(20);

        assertThat(store.flush()).isFalse();
        assertThat(listed()).hasSize(1);
        Files.delete(folder.games());
        assertThat(store.flush()).isTrue();
        assertThat(events).hasExactlyElementsOfTypes(StorageEvent.CannotSave.class, StorageEvent.SavingAgain.class);
        restart();
        assertThat(lastPlayed().game()).isEqualTo(journal.record().game());
    }

    @Test
    void aJournalThatVanishesInPlayIsWrittenAgain() throws IOException {
        Journal<GameRecord> journal = play(20);
        store.flush();
        Files.delete(folder.game(journal.id()));
        Games.continuePlaying(journal, 21);
        restart();

        assertThat(lastPlayed().game().moves()).isEqualTo(21);
    }

    @Test
    void anUnexpectedFailureLosesNoWriteAndIsToldAndLogged() throws IOException {
        AtomicBoolean broken = new AtomicBoolean(true);
        withWriter(writer -> {
            writer.submit(file("first", () -> {
                if (broken.get()) {
                    throw new IllegalStateException("a bug");
                }
            }));
            writer.submit(file("second", () -> {}));
            assertThat(writer.flush()).isFalse();
            assertThat(folder.root().resolve("second")).exists();
            broken.set(false);
        });

        assertThat(folder.root().resolve("first")).exists();
        assertThat(events)
                .containsExactly(
                        new StorageEvent.CannotSave(Problem.of(Code.INTERNAL_FAULT, "IllegalStateException")),
                        new StorageEvent.SavingAgain());
        assertThat(folder.log()).content(UTF_8).containsOnlyOnce("IllegalStateException: a bug");
    }

    @Test
    void aFailureThatPassesRaisesNoWarning() throws IOException {
        AtomicInteger refusals = new AtomicInteger(3);
        withWriter(writer -> writer.submit(file("scanned", () -> {
            if (refusals.getAndDecrement() > 0) {
                throw new AccessDeniedException("scanned");
            }
        })));

        assertThat(folder.root().resolve("scanned")).exists();
        assertThat(events).isEmpty();
    }

    @Test
    void aFailureThatLastsIsTold() throws IOException {
        withWriter(writer -> {
            writer.submit(file("locked", () -> {
                throw new AccessDeniedException("locked");
            }));
            assertThat(await(StorageEvent.CannotSave.class).reason().code()).isEqualTo(Code.ACCESS_DENIED);
        });
    }

    /** On Windows a file cannot be replaced while a stream has it open. */
    @Test
    void aFileThatAScannerHoldsOpenIsSavedOnceItLetsGo() throws IOException {
        store.set(Setting.THEME, Theme.PAPER);
        store.flush();
        try (InputStream scanner = new FileInputStream(folder.settings().toFile())) {
            assertThat(scanner.read()).isPositive();
            store.set(Setting.THEME, Theme.DARK);
            play(5);
            store.flush();
            assertThat(Games.movesSavedIn(folder.root())).isEqualTo(5);
        }
        restart();

        assertThat(store.settings().get(Setting.THEME)).isEqualTo(Theme.DARK);
        assertThat(events).isEmpty();
    }

    private interface WriterUse {
        void accept(DiskWriter writer) throws InterruptedException;
    }

    private interface Obstacle {
        void meet() throws IOException;
    }

    private void withWriter(WriterUse use) throws IOException {
        store.close();
        StorageEvents told = new StorageEvents();
        told.listen(events::add);
        FolderLock lock = new FolderLock(folder);
        DiskWriter writer = new DiskWriter(lock, told, new ErrorLog(folder.log()));
        try {
            use.accept(writer);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        } finally {
            writer.close();
            lock.release();
        }
    }

    private PendingFile file(String name, Obstacle obstacle) {
        return new PendingFile() {
            @Override
            public Path path() {
                return folder.root().resolve(name);
            }

            @Override
            public void write() throws IOException {
                obstacle.meet();
                Files.writeString(path(), name);
            }
        };
    }
}
