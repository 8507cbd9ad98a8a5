package dev.tilework.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.GameRecord;
import java.io.BufferedReader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class KillTest {
    @Test
    @Timeout(120)
    void aKilledGameResumesWholeAndLeavesNoLock(@TempDir Path root) throws Exception {
        DataFolder folder = new DataFolder(root);
        Process player = EndlessPlayer.launch(root);
        try (BufferedReader moves = player.inputReader()) {
            while (Games.movesSavedIn(root) < 300) {
                assertThat(moves.readLine()).isNotNull();
            }
            assertThat(Store.open(folder)).as("a second copy").isEmpty();
            player.destroyForcibly().waitFor();
        } finally {
            player.destroyForcibly();
        }

        try (Store store = Store.open(folder).orElseThrow()) {
            Journal<GameRecord> resumed = store.games().lastPlayed().orElseThrow();
            int kept = resumed.record().game().moves();
            Games.continuePlaying(resumed, kept + 50);

            assertThat(kept).isGreaterThanOrEqualTo(300);
            assertThat(resumed.record().game())
                    .isEqualTo(Games.played(EndlessPlayer.START, kept + 50).game());
        }
    }
}
