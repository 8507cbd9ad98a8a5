package dev.tilework.ui.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.JournalText;
import dev.tilework.record.GameRecord;
import dev.tilework.record.Kind;
import dev.tilework.record.Origin;
import dev.tilework.record.Summary;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.state.Page;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherTest extends WithoutWindow {
    private Launcher launcher;
    private Importer importer;

    @BeforeEach
    void playALittle() {
        launcher = launcherOn(Games.played(1, 10));
        importer = new Importer(services, launcher);
    }

    @Test
    void theDailyGameHasItsOwnSlotAndOnlyItsFirstAttemptIsUnassisted() {
        launcher.daily();
        launcher.openGame().move(Games.anyMove(launcher.openGame().game()), 0, false);
        launcher.daily();
        assertThat(record().game().moves()).isEqualTo(1);
        assertThat(record().assisted()).isFalse();
        assertThat(store.games()
                        .inProgress(Kind.Tiles.DEFAULT)
                        .orElseThrow()
                        .record()
                        .game()
                        .moves())
                .isEqualTo(10);

        while (!record().game().over()) {
            launcher.openGame().move(Games.anyMove(record().game()), 0, false);
        }
        launcher.daily();
        assertThat(record().assisted()).isTrue();
        assertThat(store.games().records().streak(services.workers().today())).isEqualTo(1);

        now = now.plus(1, ChronoUnit.DAYS);
        launcher.daily();
        assertThat(record().assisted()).isFalse();
    }

    @Test
    void aPastedPositionFilesTheGameInProgress() {
        desktop.clipboard = "2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 64";
        importer.paste();

        assertThat(record().game().board()).hasToString(desktop.clipboard);
        assertThat(store.games().list().games()).extracting(Summary::moves).containsExactlyInAnyOrder(0, 10);
    }

    @Test
    void aDamagedReplayOffersTheMovesBeforeTheDamage() {
        importer.read(JournalText.replay(Games.played(2, 30)) + "L 10 2");
        answer(0);

        assertThat(services.navigator().page().get()).isEqualTo(Page.REVIEW);
        assertThat(launcher.watched().get().record().game().moves()).isEqualTo(30);
        assertThat(record().game().moves()).isEqualTo(10);
    }

    @Test
    void anExportedFileOpensAsTheSameGame(@TempDir Path elsewhere) {
        desktop.chosenFile = elsewhere.resolve("game.vrs");
        new Exporter(services).offerFormats(launcher.openGame().journal().get());
        answer(1);
        importer.chooseFile();

        assertThat(launcher.watched().get().record().origin()).isEqualTo(Origin.Plain.IMPORTED);
        assertThat(Games.movesOf(launcher.watched().get().record())).isEqualTo(Games.movesOf(record()));
    }

    private GameRecord record() {
        return launcher.openGame().record().get();
    }
}
