package dev.tilework.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Size;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JournalTest extends WithStore {
    @Test
    void staysInVersionOneUntilAutoplayMoves() throws IOException {
        Journal<GameRecord> journal = play(3);
        Journal.add(journal, Entry.Mark.UNDO);
        restart();
        Path file = folder.game(journal.id());
        assertThat(Files.readString(file)).startsWith("tilework-game 1\n");

        journal = store.games().lastPlayed().orElseThrow();
        Journal.add(journal, Games.anyEntry(journal.record(), true));
        Games.continuePlaying(journal, 4);
        restart();

        assertThat(Files.readString(file)).startsWith("tilework-game 2\n");
        assertThat(IntStream.range(0, 4).mapToObj(lastPlayed()::byCoach)).containsExactly(false, false, true, false);
        assertThat(events).isEmpty();
    }

    @Test
    void aGameThatOutgrowsItsFileGoesOnInANewOneAndLosesNoMove() {
        close();
        store = new Store(folder, new FolderLock(folder), 1000);
        store.events().listen(events::add);
        Journal<GameRecord> journal = play(Games.fresh(Rules.CLASSIC, new Size(8, 8), 1), 0);
        Game before = journal.record().game();
        for (int move = 0; move < 200; move++) {
            Entry entry = Games.anyEntry(journal.record(), true);
            before = journal.record().then(entry).game();
            Journal.add(journal, entry);
            assertThat(journal.record().game().board()).isEqualTo(before.board());
        }
        restart();

        assertThat(lastPlayed().game().score()).isEqualTo(before.score());
        assertThat(Games.movesSavedIn(folder.root())).isEqualTo(200);
        assertThat(events).hasSize(listed().size() - 1).hasOnlyElementsOfType(StorageEvent.GameSplit.class);
        assertThat(listed())
                .hasSizeGreaterThan(2)
                .allSatisfy(game ->
                        assertThat(folder.game(game.id()).toFile().length()).isLessThan(1030));
    }
}
