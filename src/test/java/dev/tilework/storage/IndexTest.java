package dev.tilework.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class IndexTest extends WithStore {
    @Test
    void theIndexIsOnlyACache() throws IOException {
        Journal<GameRecord> journal = play(60);
        List<Summary> read = listed();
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
    void oneOfAnOlderVersionIsReplacedAndANewerOneIsNot() throws IOException {
        play(Games.from("1024 1024/0 0"), 1);
        Files.writeString(folder.index(), "tilework-index 1\n");
        listed();
        assertThat(new Index(folder.index()).size()).isOne();
        assertThat(new Archive(folder).list().games()).allMatch(game -> ((Summary.Tiles) game).setUp());

        Files.writeString(folder.index(), "tilework-index 10\n");
        listed();
        assertThat(folder.index()).hasContent("tilework-index 10");
    }
}
