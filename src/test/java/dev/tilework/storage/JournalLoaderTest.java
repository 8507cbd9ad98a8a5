package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JournalLoaderTest extends WithStore {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 8})
    void aTornJournalKeepsItsWholeMovesAndACopy(int bytesLost) throws IOException {
        Path file = folder.game(play(30).id());
        close();
        byte[] whole = Files.readAllBytes(file);
        byte[] torn = Arrays.copyOf(whole, whole.length - bytesLost);
        Files.write(file, torn);
        reopen();
        Games.continuePlaying(store.games().lastPlayed().orElseThrow(), 30);
        store.flush();

        assertThat(events).singleElement().isInstanceOfSatisfying(StorageEvent.GameRepaired.class, repaired -> {
            assertThat(repaired.movesKept()).isEqualTo(29);
            assertThat(repaired.copy()).hasBinaryContent(torn);
        });
        assertThat(file).hasBinaryContent(whole);
    }

    @ParameterizedTest
    @ValueSource(strings = {"seed", "origin", "started"})
    void aDamagedHeaderLineCostsNoMove(String line) throws IOException {
        Path file = folder.game(play(30).id());
        close();
        Files.writeString(file, Files.readString(file).replace(line + " ", line + " \0"));
        reopen();
        Games.continuePlaying(store.games().lastPlayed().orElseThrow(), 31);
        restart();

        assertThat(lastPlayed().game().moves()).isEqualTo(31);
        assertThat(events).singleElement().isInstanceOf(StorageEvent.GameRepaired.class);
    }

    @Test
    void aJournalSavedByAnEditorIsNotDamaged() throws IOException {
        Path file = folder.game(play(10).id());
        close();
        Files.writeString(file, Files.readString(file).strip().replace("\n", "\r\n"), UTF_16);
        reopen();
        Games.continuePlaying(store.games().lastPlayed().orElseThrow(), 12);
        restart();

        assertThat(lastPlayed().game().moves()).isEqualTo(12);
        assertThat(events).isEmpty();
    }
}
