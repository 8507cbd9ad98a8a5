package dev.tilework.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.journal.JournalText;
import dev.tilework.grid.Direction;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.Summary;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveTest extends WithStore {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a%20(laptop's%20conflicted%20copy%202026-12-25)",
                "a%20%E2%80%93%20Kopie",
                "a.sync-conflict-1,%232"
            })
    void aConflictCopyIsAGameLikeAnyOther(String escapedName) throws Exception {
        Files.createDirectories(folder.games());
        // A URI can spell a name that the system's encoding cannot.
        Path file = Path.of(URI.create(folder.games().toUri() + escapedName + ".tilework"));
        Files.writeString(file, JournalText.journal(Games.played(1, 7)));
        String id = listed().get(0).id();
        Journal<GameRecord> journal =
                store.games().open(id).orElseThrow().as(GameRecord.class).orElseThrow();
        store.games().play(journal);
        Games.continuePlaying(journal, 8);
        restart();

        assertThat(lastPlayed().game().moves()).isEqualTo(8);
        store.games().delete(id);
        assertThat(store.games().restore(id)).isPresent();
        assertThat(listed()).extracting(Summary::moves).containsExactly(8);
    }

    @Test
    void aHugeFileIsPassedOverByNameAndLeftAsItIs() throws IOException {
        Path huge = folder.game(play(3).id());
        play(Games.fresh(Rules.EVEN, Games.FOUR, 1), 4);
        close();
        for (Path file : List.of(huge, folder.index(), folder.records())) {
            try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
                sparse.setLength(file.equals(huge) ? JournalFile.MOST_BYTES + 1 : 65 << 20);
            }
        }
        reopen();

        assertThat(store.games().inProgress(Kind.Tiles.DEFAULT)).isEmpty();
        assertThat(listed()).extracting(Summary::moves).containsExactly(4);
        assertThat(store.games().list().problems())
                .containsExactly(Problem.of(Code.CANNOT_READ, DataFolder.idOf(huge), Problem.of(Code.FILE_TOO_LARGE)));
        assertThat(events).filteredOn(StorageEvent.CannotRead.class::isInstance).hasSize(2);
        assertThat(huge).hasSize(JournalFile.MOST_BYTES + 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"+300000000-01-01T00:00:00Z", "-1000000000-01-01T00:00:00Z", "+10000-01-01T00:00:00Z"})
    void aStoredGameWithAnImpossibleDateIsListedAndPlayable(String date) throws IOException {
        Files.createDirectories(folder.games());
        SnakeRecord snake = SnakeRecord.begin(SnakeGame.start(SnakeOptions.CLASSIC, 1), Games.NOON)
                .then(Direction.UP);
        Files.writeString(
                folder.game("tiles"), JournalText.journal(Games.played(1, 1)).replace(Games.NOON.toString(), date));
        Files.writeString(folder.game("snake"), JournalText.journal(snake).replace(Games.NOON.toString(), date));

        assertThat(listed()).extracting(Summary::started).containsExactly(Instant.EPOCH, Instant.EPOCH);
        assertThat(Stream.of("tiles", "snake")
                        .map(id ->
                                store.games().open(id).orElseThrow().summary().moves()))
                .containsOnly(1);
    }
}
