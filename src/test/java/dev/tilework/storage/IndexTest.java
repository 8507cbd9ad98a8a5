package dev.tilework.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Summary;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class IndexTest extends WithStore {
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
}
