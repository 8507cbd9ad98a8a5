package dev.tilework.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CatalogueTest extends WithStore {
    private long best;

    @BeforeEach
    void loseEverySmallFile() throws IOException {
        Origin.Daily today = new Origin.Daily(LocalDate.of(2026, 3, 14), true);
        Journal<GameRecord> daily = play(GameRecord.begin(today.game(), today, Games.NOON), 4);
        Journal<GameRecord> record = play(60);
        best = record.record().game().score();
        play(Games.fresh(Rules.EVEN, Games.FOUR, 1), 9);
        close();
        for (Journal<?> older : List.of(daily, record)) {
            Files.setLastModifiedTime(folder.game(older.id()), FileTime.from(Games.NOON));
        }
        Files.delete(folder.current());
        Files.delete(folder.records());
        reopen();
    }

    @Test
    void theLastGameOpensAndTheRestIsRebuiltBehindIt() throws InterruptedException {
        assertThat(lastPlayed().game().moves()).isEqualTo(9);
        await(StorageEvent.BestsChanged.class);
        restart();

        assertThat(store.games().bests().bestScore(Kind.Tiles.DEFAULT, false)).isEqualTo(best);
        assertThat(store.games().inProgress(Kind.Tiles.DEFAULT)).isPresent();
        assertThat(folder.index()).exists();
        assertThat(List.of(folder.records(), folder.current()))
                .allSatisfy(file -> assertThat(file).content().doesNotContain("incomplete"));
    }

    @Test
    void aRebuildThatWasCutShortIsDoneNextTime() throws Exception {
        Games.continuePlaying(store.games().lastPlayed().orElseThrow(), 10);
        close();
        Files.writeString(folder.index(), "tilework-index 1\n");
        reopen();
        await(StorageEvent.BestsChanged.class);

        assertThat(store.games().bests().bestScore(Kind.Tiles.DEFAULT, false)).isEqualTo(best);
    }

    @Test
    void theDailyGameIsNotOfferedAfreshBeforeTheRebuild() {
        assertThat(store.games()
                        .daily(LocalDate.of(2026, 3, 14))
                        .orElseThrow()
                        .summary()
                        .moves())
                .isEqualTo(4);
    }
}
