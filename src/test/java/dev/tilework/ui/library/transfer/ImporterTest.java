package dev.tilework.ui.library.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.journal.JournalText;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.storage.EndlessPlayer;
import dev.tilework.ui.WithoutWindow;
import dev.tilework.ui.game.session.Dealer;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImporterTest extends WithoutWindow {
    @BeforeEach
    void playALittle() {
        open(Games.played(1, 10));
    }

    @Test
    void aCopiedSeedIsNeverTakenForABoard() {
        shared.importer().read(String.valueOf(Dealer.randomSeed()));
        settle();

        assertThat(shared.notices.asking()).isTrue();
    }

    @Test
    void aPastedPositionOpensForPracticeAndLeavesTheGameInProgress() {
        desktop.clipboard = "2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 64";
        shared.importer().paste();
        settle();

        assertThat(page()).isInstanceOf(Route.Practice.class);
        assertThat(record().game().moves()).isEqualTo(10);
        assertThat(store.games().list().games()).hasSize(1);
    }

    @Test
    void aReplayThatIsPastedTwiceIsOneGame() {
        for (int paste = 0; paste < 2; paste++) {
            shared.importer().read(JournalText.replay(Games.played(2, 30)));
            settle();
        }

        assertThat(watched().game().moves()).isEqualTo(30);
        assertThat(store.games().list().games()).hasSize(2);
    }

    @Test
    void aLongImportShowsItsProgressAndThenWaitsToBeOpened() {
        shared.importer().read(JournalText.replay(Games.played(EndlessPlayer.START, 20_000)));
        longJobs.work();
        time.pass(2000);
        List<String> remarks = new ArrayList<>();
        shared.notices.remark().subscribe(said -> remarks.add(remark()));
        settle();
        assertThat(remarks).anyMatch(said -> said.matches("Reading the replay: \\d+%"));
        assertThat(page()).isEqualTo(Page.PLAY);

        takeTheOffer();

        assertThat(page()).isInstanceOf(Route.Replay.class);
        assertThat(watched().game().moves()).isEqualTo(20_000);
    }

    @Test
    void aDamagedReplayOffersTheMovesBeforeTheDamage() {
        shared.importer().read(JournalText.replay(Games.played(2, 30)) + "L 10 2");
        settle();
        answer(0);
        settle();

        assertThat(watched().game().moves()).isEqualTo(30);
        assertThat(record().game().moves()).isEqualTo(10);
    }

    @Test
    void anExportedFileOpensAsTheSameGame(@TempDir Path elsewhere) {
        desktop.chosenFile = elsewhere.resolve("game.vrs");
        shared.exporter().offerFormats(shared.game.journal().get());
        answer(1);
        settle();
        shared.importer().chooseFile();
        settle();

        assertThat(watched().origin()).isEqualTo(Origin.Undated.IMPORTED);
        assertThat(Games.movesOf(watched())).isEqualTo(Games.movesOf(record()));
    }

    private GameRecord watched() {
        return ((Route.Replay) page()).game().record();
    }
}
