package dev.tilework.ui.library.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.ui.WithoutWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuitGuardTest extends WithoutWindow {
    private boolean closed;

    @Test
    void withEverythingSavedItJustCloses() {
        open(Games.played(1, 10));

        quit();

        assertThat(closed).isTrue();
    }

    @Test
    void unsavedPlayIsOfferedAnotherFolder(@TempDir Path elsewhere) throws IOException {
        Files.writeString(folder.games(), "a file where the folder should be");
        open(Games.played(1, 10));
        quit();
        answer(0);
        settle();
        assertThat(closed).as("the folder's dialog was cancelled").isFalse();

        desktop.chosenFile = elsewhere;
        quit();
        answer(0);
        settle();

        assertThat(closed).isTrue();
        assertThat(elsewhere).isDirectoryContaining("glob:**.tilework");
    }

    private void quit() {
        shared.quitGuard().quit(() -> closed = true);
        settle();
    }
}
