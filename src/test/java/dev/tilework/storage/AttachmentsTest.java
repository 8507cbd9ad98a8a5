package dev.tilework.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class AttachmentsTest extends WithStore {
    private static final byte[] REVIEW = {0, '\n', -1, 7};

    @Test
    void theLatestIsReadBackAtOnceAndAfterARestart() {
        store.attachments().write("game", "review", new byte[] {1});
        store.attachments().write("game", "review", REVIEW);
        assertThat(store.attachments().read("game", "review")).contains(REVIEW);
        restart();

        assertThat(store.attachments().read("game", "review")).contains(REVIEW);
        assertThat(store.attachments().read("game", "other")).isEmpty();
    }

    @Test
    void oneThatIsCutShortOrChangedAnywhereIsAbsent() throws IOException {
        store.attachments().write("game", "review", REVIEW);
        store.flush();
        Path file = folder.attachment("game", "review");
        byte[] whole = Files.readAllBytes(file);
        for (int at = 0; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= 1;
            for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, at))) {
                Files.write(file, damaged);
                assertThat(store.attachments().read("game", "review")).isEmpty();
            }
        }
    }

    @Test
    void oneFromANewerVersionIsLeftAlone() throws IOException {
        Path file = folder.attachment("game", "review");
        Files.createDirectories(file.getParent());
        Files.writeString(file, "tilework-attachment 2\nwho knows");
        store.attachments().write("game", "review", REVIEW);
        store.flush();

        assertThat(file).hasContent("tilework-attachment 2\nwho knows");
    }

    @Test
    void oneLeavesWithItsGameAndComesBackWithIt() throws Refusal {
        String id = play(5).id();
        store.attachments().write(id, "review", REVIEW);
        store.attachments().write(id + ".copy", "review", REVIEW);

        store.games().delete(id);
        assertThat(store.attachments().read(id, "review")).isEmpty();
        assertThat(store.attachments().read(id + ".copy", "review")).isPresent();

        store.games().restore(id);
        assertThat(store.attachments().read(id, "review")).contains(REVIEW);
    }
}
