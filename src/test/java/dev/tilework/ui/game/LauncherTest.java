package dev.tilework.ui.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.JournalText;
import dev.tilework.record.GameRecord;
import dev.tilework.record.Kind;
import dev.tilework.record.Origin;
import dev.tilework.record.Summary;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.navigation.Page;
import dev.tilework.ui.tasks.Workers;
import dev.tilework.ui.transfer.Exporter;
import dev.tilework.ui.transfer.Importer;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.OptionalLong;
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
    void todaysFirstAttemptSurvivesAVisitToAnOlderDailyGame() {
        launcher.daily();
        Journal<GameRecord> older = launcher.openGame().journal().get();
        now = now.plus(1, ChronoUnit.DAYS);
        launcher.daily();
        String today = launcher.openGame().journal().get().id();
        launcher.playInstead(older);
        launcher.daily();

        assertThat(launcher.openGame().journal().get().id()).isEqualTo(today);
    }

    @Test
    void theWayBackLeadsToTheGameThatLostItsSlot() {
        launcher.startNew(new Kind.Tiles(Rules.EVEN, Games.FOUR), OptionalLong.empty());
        launcher.startNew(Kind.Tiles.DEFAULT, OptionalLong.empty());
        takeTheOffer();

        assertThat(record().game().moves()).isEqualTo(10);
    }

    @Test
    void aFiledGameIsNoLongerHeldInMemory() {
        Journal<GameRecord> filed = launcher.openGame().journal().get();
        launcher.startNew(Kind.Tiles.DEFAULT, OptionalLong.empty());

        Journal<?> reopened = store.games().open(filed.id()).orElseThrow();
        assertThat(reopened).isNotSameAs(filed);
        assertThat(reopened.summary()).isEqualTo(filed.summary());
    }

    @Test
    void aCopiedSeedIsNeverTakenForABoard() {
        importer.read(String.valueOf(Workers.randomSeed()));

        assertThat(services.notices().question().get()).isPresent();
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
