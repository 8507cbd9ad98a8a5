package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.input.Refusal;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Summary;
import dev.tilework.settings.Placement;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {
    @TempDir
    private Path root;

    private final List<StorageEvent> events = new CopyOnWriteArrayList<>();
    private DataFolder folder;
    private Store store;

    @BeforeEach
    void open() {
        folder = new DataFolder(root.resolve("data"));
        reopen();
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void aGameComesBackWholeWithItsUndoneMoves() {
        Journal<GameRecord> journal = play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 30);
        Journal.add(journal, Entry.Mark.UNDO);
        close();
        reopen();
        GameRecord back = lastPlayed();

        assertThat(back.game()).isEqualTo(journal.record().game());
        assertThat(back.canRedo()).isTrue();
        assertThat(back.achievements()).isEqualTo(journal.record().achievements());
        assertThat(events).isEmpty();
    }

    @Test
    void eachKindKeepsItsOwnGameAndANewOneFilesTheOld() {
        play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 5);
        play(Games.fresh(Rules.EVEN, Games.FOUR, 1), 6);
        play(Games.fresh(Rules.CLASSIC, Games.FOUR, 2), 0);
        play(Games.fresh(Rules.CLASSIC, Games.FOUR, 3), 7);
        close();
        reopen();

        assertThat(store.games()
                        .inProgress(new Kind.Tiles(Rules.EVEN, Games.FOUR))
                        .orElseThrow()
                        .record()
                        .game()
                        .moves())
                .isEqualTo(6);
        assertThat(store.games().list().games()).extracting(Summary::moves).containsExactlyInAnyOrder(5, 6, 7);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 8})
    void aTornJournalKeepsItsWholeMovesAndACopy(int bytesLost) throws IOException {
        Path file =
                folder.game(play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 30).id());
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
        Path file =
                folder.game(play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 30).id());
        close();
        Files.writeString(file, Files.readString(file).replace(line + " ", line + " \0"));
        reopen();
        Games.continuePlaying(store.games().lastPlayed().orElseThrow(), 31);
        close();
        reopen();

        assertThat(lastPlayed().game().moves()).isEqualTo(31);
        assertThat(events).singleElement().isInstanceOf(StorageEvent.GameRepaired.class);
    }

    @Test
    void aJournalSavedByAnEditorIsNotDamaged() throws IOException {
        Path file =
                folder.game(play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 10).id());
        close();
        Files.writeString(file, Files.readString(file).strip().replace("\n", "\r\n"), UTF_16);
        reopen();
        Games.continuePlaying(store.games().lastPlayed().orElseThrow(), 12);
        close();
        reopen();

        assertThat(lastPlayed().game().moves()).isEqualTo(12);
        assertThat(events).isEmpty();
    }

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
    void playGoesOnWhileTheDiskFailsAndSavingResumes() throws IOException {
        Files.writeString(folder.games(), "a file where the folder should be");
        Journal<GameRecord> journal = play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 20);

        assertThat(store.flush()).isFalse();
        assertThat(store.games().list().games()).hasSize(1);
        Files.delete(folder.games());
        assertThat(store.flush()).isTrue();
        assertThat(events).hasExactlyElementsOfTypes(StorageEvent.CannotSave.class, StorageEvent.SavingAgain.class);
        close();
        reopen();
        assertThat(lastPlayed().game()).isEqualTo(journal.record().game());
    }

    @Test
    void aJournalThatVanishesInPlayIsWrittenAgain() throws IOException {
        Journal<GameRecord> journal = play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 20);
        store.flush();
        Files.delete(folder.game(journal.id()));
        Games.continuePlaying(journal, 21);
        close();
        reopen();

        assertThat(lastPlayed().game().moves()).isEqualTo(21);
    }

    @Test
    void aDeletedGameCanBeRestoredAndItsRecordStays() throws Refusal {
        Journal<GameRecord> journal = play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 20);
        store.games().delete(journal.id());

        assertThat(store.games().list().games()).isEmpty();
        assertThat(store.games().bests().bestScore(Kind.Tiles.DEFAULT, false))
                .isEqualTo(journal.record().game().score());
        store.games().restore(journal.id());
        assertThat(store.games().list().games()).extracting(Summary::id).containsExactly(journal.id());
    }

    @Test
    void theIndexIsOnlyACache() throws IOException {
        Journal<GameRecord> journal = play(Games.fresh(Rules.CLASSIC, Games.FOUR, 1), 60);
        List<Summary> read = store.games().list().games();
        store.flush();
        assertThat(new Archive(folder).list().games()).isEqualTo(read);

        Files.writeString(folder.index(), Files.readString(folder.index()).replace("\t60\t", "\t61\t"));
        assertThat(new Archive(folder).list().games()).isEqualTo(read);

        store.games().list();
        Games.continuePlaying(journal, 62);
        store.flush();
        assertThat(new Archive(folder).list().games())
                .extracting(Summary::moves)
                .containsExactly(62);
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

    @ParameterizedTest
    @CsvSource({
        "Linux, '', .local/share/tilework",
        "Linux, XDG_DATA_HOME, set/tilework",
        "Mac OS X, '', Library/Application Support/Tilework",
        "Windows 11, APPDATA, set/Tilework"
    })
    void usesThePlatformsUsualFolder(String system, String variable, String expected) {
        assertThat(DataFolder.usual(
                                system,
                                root,
                                Map.of(variable, root.resolve("set").toString()))
                        .root())
                .isEqualTo(root.resolve(expected));
    }

    private void reopen() {
        store = Store.open(folder).orElseThrow();
        store.events().listen(events::add);
    }

    private GameRecord lastPlayed() {
        return store.games().lastPlayed().orElseThrow().record();
    }

    private Journal<GameRecord> play(GameRecord start, int moves) {
        Journal<GameRecord> journal = store.games().draft(start);
        store.games().play(journal);
        Games.continuePlaying(journal, moves);
        return journal;
    }
}
