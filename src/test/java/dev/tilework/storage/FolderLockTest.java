package dev.tilework.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Summary;
import dev.tilework.problem.Code;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class FolderLockTest extends WithStore {
    private static final String HELD = "Windows may keep a folder from being deleted while a file in it is open";

    @Test
    void aSecondCopyIsTurnedAway() {
        assertThat(Store.open(folder)).isEmpty();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = HELD)
    void aFolderThatIsDeletedInPlayIsLockedAndFilledAgain() throws IOException {
        store.set(Setting.THEME, Theme.DARK);
        play(Games.fresh(Rules.EVEN, Games.FOUR, 1), 6);
        Journal<GameRecord> journal = play(10);
        deleteFolder();
        Games.continuePlaying(journal, 11);

        assertThat(store.flush()).isTrue();
        assertThat(Store.open(folder)).isEmpty();
        restart();
        assertThat(listed()).extracting(Summary::moves).containsExactlyInAnyOrder(6, 11);
        assertThat(store.settings().get(Setting.THEME)).isEqualTo(Theme.DARK);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = HELD)
    void aCopyThatTookTheDeletedFolderFirstIsLeftAloneUntilItCloses() throws Exception {
        Journal<GameRecord> journal = play(10);
        deleteFolder();
        try (Store second = Store.open(folder).orElseThrow()) {
            second.games().play(second.games().draft(Games.played(2, 3)));
            second.flush();
            Games.continuePlaying(journal, 11);

            assertThat(await(StorageEvent.CannotSave.class).reason().code()).isEqualTo(Code.FOLDER_TAKEN);
            assertThat(Games.movesSavedIn(folder.root())).isEqualTo(3);
        }
        assertThat(listed()).extracting(Summary::moves).containsExactlyInAnyOrder(3, 11);
        assertThat(store.hasUnsaved()).isFalse();
    }

    private void deleteFolder() throws IOException {
        store.flush();
        try (Stream<Path> files = Files.walk(folder.root())) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
