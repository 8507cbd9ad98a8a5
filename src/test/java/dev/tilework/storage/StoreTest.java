package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.input.EncodedText;
import dev.tilework.format.journal.JournalReader;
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
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StoreTest extends WithStore {
    @Test
    void withEverySmallFileDamagedTheJournalsTellWhatWasPlayedLast() throws IOException {
        Journal<GameRecord> older = play(40);
        Journal<GameRecord> last = play(Games.fresh(Rules.MEADOW, new Size(5, 5), 1), 9);
        close();
        Files.setLastModifiedTime(folder.game(older.id()), FileTime.from(Games.NOON));
        for (Path file : List.of(folder.current(), folder.records(), folder.index())) {
            Files.write(file, new byte[] {0, 0, -1, 10, 7});
        }
        Files.writeString(folder.settings(), "version=1\ntheme=dark\nanimation=fa");
        reopen();

        assertThat(lastPlayed().game()).isEqualTo(last.record().game());
        listed();
        assertThat(store.games().bests().bestScore(Kind.Tiles.DEFAULT, false))
                .isEqualTo(older.record().game().score());
        assertThat(store.settings().get(Setting.THEME)).isEqualTo(Theme.DARK);
        assertThat(events)
                .filteredOn(StorageEvent.FileDamaged.class::isInstance)
                .hasSize(3);
    }

    @Test
    void filesFromANewerVersionAreLeftUntouched() throws IOException {
        Path game = folder.game(play(3).id());
        close();
        Files.writeString(game, "tilework-game 99\nwho knows");
        Files.writeString(folder.settings(), "version=2\ntheme=hologram");
        reopen();

        assertThat(store.games().lastPlayed()).isEmpty();
        store.set(Setting.THEME, Theme.DARK);
        play(Games.fresh(Rules.CLASSIC, Games.FOUR, 2), 3);
        store.flush();

        assertThat(game).hasContent("tilework-game 99\nwho knows");
        assertThat(folder.settings()).hasContent("version=2\ntheme=hologram");
        assertThat(events).hasSize(2).hasOnlyElementsOfType(StorageEvent.NewerFile.class);
    }

    @Test
    void aFolderInFormatOneOpensWhole() throws Exception {
        openSample("format-1");

        assertThat(lastPlayed().game().board()).hasToString("0 0 4/2 0 0/0 0 4");
        assertThat(lastPlayed().canRedo()).isTrue();
        assertThat(store.games().lastSnake().orElseThrow().record().game().head())
                .isEqualTo(new Cell(8, 7));
        assertThat(store.settings().get(Setting.WINDOW)).isEqualTo(new Placement(10, 20, 600, 800, true));
        assertThat(store.games().bests().streak(LocalDate.of(2026, 3, 14))).isEqualTo(2);
        assertThat(events).isEmpty();
    }

    @Test
    void aFolderWithCoachMovesNotebooksAndAttachmentsOpensWhole() throws Exception {
        openSample("format-2");

        assertThat(IntStream.range(0, 3).mapToObj(lastPlayed()::byCoach)).containsExactly(false, true, false);
        assertThat(store.notebook("positions").values()).isEqualTo(Map.of("my corner=best", "2 0/0 4\nsecond line"));
        assertThat(store.attachments().read("20260314-00000003", "review")).contains("a review\n".getBytes(UTF_8));
        assertThat(events).isEmpty();
    }

    @Test
    void unsavedPlayCanBeSavedElsewhereWithoutReplacingAnything() throws Exception {
        Files.writeString(folder.games(), "a file where the folder should be");
        Journal<GameRecord> journal = play(0);
        assertThat(store.hasUnsaved()).isFalse();
        Games.continuePlaying(journal, 20);
        Path taken = Files.writeString(root.resolve(journal.id() + ".tilework"), "mine");

        assertThat(store.hasUnsaved()).isTrue();
        Path saved = store.saveUnsavedTo(root).get(0);
        assertThat(new JournalReader(EncodedText.read(saved)).read().whole())
                .isInstanceOfSatisfying(
                        GameRecord.class,
                        back -> assertThat(back.game())
                                .isEqualTo(journal.record().game()));
        assertThat(taken).hasContent("mine");
        Files.delete(folder.games());
        assertThat(store.hasUnsaved()).isFalse();
    }

    @Test
    void notebooksAndChosenSettingsCountAsUnsavedToo() throws Exception {
        Files.writeString(folder.root().resolve("notebooks"), "a file where the folder should be");
        Files.createDirectories(folder.settings());
        store.set(Setting.WINDOW, new Placement(1, 2, 600, 800, false));
        store.set(Setting.OWN_LEVEL, 7000);
        store.set(Setting.COACHED_GAME, "some-game");
        assertThat(store.hasUnsaved()).isFalse();

        store.notebook("positions").put("mine", "2 0/0 4");
        assertThat(store.hasUnsaved()).isTrue();
        store.set(Setting.THEME, Theme.DARK);
        store.saveUnsavedTo(root);

        assertThat(root.resolve("positions.properties")).hasContent("version=1\nmine=2 0/0 4\n# end");
        assertThat(Store.peekSettings(new DataFolder(root)).get(Setting.THEME)).isEqualTo(Theme.DARK);
    }

    @Test
    void playAfterClosingIsDroppedQuietly() {
        Journal<GameRecord> journal = play(5);
        store.close();
        Games.continuePlaying(journal, 9);
        store.log(new IllegalStateException());

        assertThat(store.flush()).isFalse();
        assertThat(Games.movesSavedIn(folder.root())).isEqualTo(5);
    }

    private void openSample(String name) throws Exception {
        close();
        Path sample = Path.of(StoreTest.class.getResource(name).toURI());
        folder = new DataFolder(root.resolve("sample"));
        try (Stream<Path> files = Files.walk(sample)) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.root().resolve(sample.relativize(file).toString()));
            }
        }
        reopen();
    }
}
