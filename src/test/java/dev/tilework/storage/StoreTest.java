package dev.tilework.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.settings.Placement;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StoreTest extends WithStore {
    @Test
    void withEverySmallFileDamagedTheJournalsTellWhatWasPlayedLast() throws IOException {
        Journal<GameRecord> older = play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 40);
        Journal<GameRecord> last = play(Games.fresh(Rules.MEADOW, new Size(5, 5), 1), 9);
        close();
        Files.setLastModifiedTime(folder.game(older.id()), FileTime.from(Games.NOON));
        for (Path file : List.of(folder.current(), folder.records(), folder.index())) {
            Files.write(file, new byte[] {0, 0, -1, 10, 7});
        }
        Files.writeString(folder.settings(), "version=1\ntheme=dark\nanimation=fa");
        reopen();

        assertThat(lastPlayed().game()).isEqualTo(last.record().game());
        assertThat(store.games().bests().bestScore(Kind.Tiles.DEFAULT, false))
                .isEqualTo(older.record().game().score());
        assertThat(store.settings().get(Setting.THEME)).isEqualTo(Theme.DARK);
        assertThat(events).hasSize(3).hasOnlyElementsOfType(StorageEvent.FileDamaged.class);
    }

    @Test
    void filesFromANewerVersionAreLeftUntouched() throws IOException {
        Path game =
                folder.game(play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 3).id());
        close();
        Files.writeString(game, "tilework-game 2\nwho knows");
        Files.writeString(folder.settings(), "version=2\ntheme=hologram");
        reopen();

        assertThat(store.games().lastPlayed()).isEmpty();
        store.set(Setting.THEME, Theme.DARK);
        play(Games.fresh(Rules.CLASSIC, Games.FOUR, 2), 3);
        store.flush();

        assertThat(game).hasContent("tilework-game 2\nwho knows");
        assertThat(folder.settings()).hasContent("version=2\ntheme=hologram");
        assertThat(events).hasSize(2).hasOnlyElementsOfType(StorageEvent.NewerFile.class);
    }

    @Test
    void aFolderInFormatOneOpensWhole() throws Exception {
        close();
        Path sample = Path.of(StoreTest.class.getResource("format-1").toURI());
        folder = new DataFolder(root.resolve("sample"));
        try (Stream<Path> files = Files.walk(sample)) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.root().resolve(sample.relativize(file).toString()));
            }
        }
        reopen();

        assertThat(lastPlayed().game().board()).hasToString("0 0 4/2 0 0/0 0 4");
        assertThat(lastPlayed().canRedo()).isTrue();
        assertThat(store.games().lastSnake().orElseThrow().record().game().head())
                .isEqualTo(new Cell(8, 7));
        assertThat(store.settings().get(Setting.WINDOW)).isEqualTo(new Placement(10, 20, 600, 800, true));
        assertThat(store.games().bests().streak(LocalDate.of(2026, 3, 14))).isEqualTo(2);
        assertThat(events).isEmpty();
    }
}
