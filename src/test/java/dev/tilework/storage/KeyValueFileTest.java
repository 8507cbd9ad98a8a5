package dev.tilework.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.history.GameRecord;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Theme;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class KeyValueFileTest extends WithStore {
    @Test
    void aSettingFromElsewhereOutlivesOurNextOne() throws IOException {
        store.set(Setting.THEME, Theme.PAPER);
        store.flush();
        Files.writeString(folder.settings(), "version=1\ntheme=meadow\nlanguage=zh\n# end\n");
        store.set(Setting.THEME, Theme.DARK);
        restart();

        assertThat(store.settings().values()).isEqualTo(Map.of("theme", "dark", "language", "zh"));
    }

    @Test
    void ofTwoBestsTheBetterIsKept() throws IOException {
        Journal<GameRecord> journal = play(10);
        Journal<GameRecord> even = play(Games.fresh(Rules.EVEN, Games.FOUR, 1), 30);
        store.flush();
        Files.writeString(folder.records(), "version=1\nclassic-4x4.score=90000\neven-4x4.score=4\n# end\n");
        Games.continuePlaying(journal, 30);
        restart();

        assertThat(store.games().bests().values())
                .isEqualTo(Map.of(
                        "classic-4x4.score",
                        90_000L,
                        "even-4x4.score",
                        even.record().game().score()));
    }

    @Test
    void aNewerFileThatArrivesInPlayIsLeftAlone() throws IOException {
        Files.writeString(folder.settings(), "version=2\ntheme=hologram");
        store.set(Setting.THEME, Theme.DARK);
        store.flush();

        assertThat(folder.settings()).hasContent("version=2\ntheme=hologram");
        assertThat(events).containsExactly(new StorageEvent.NewerFile(folder.settings()));
    }

    @Test
    void aBestTimeThatLostItsLastDigitsIsNotBelieved() throws IOException {
        close();
        Files.writeString(folder.records(), "version=1\nhard-4x4.goal-moves=950\nhard-4x4.goal-millis=41");
        reopen();

        assertThat(store.games().bests().values()).isEqualTo(Map.of("hard-4x4.goal-moves", 950L));
    }

    @Test
    void aFileThatCouldNotBeReadIsTriedAgainAndKeepsBothSetsOfValues() throws IOException {
        Path file = Files.createDirectories(folder.notebook("notes"));
        Notebook notes = store.notebook("notes");
        notes.put("new", "2");
        assertThat(store.flush()).isFalse();
        assertThat(store.hasUnsaved()).isTrue();

        Files.delete(file);
        Files.writeString(file, "version=1\nold=1\n# end\n");

        assertThat(store.flush()).isTrue();
        assertThat(file).hasContent("version=1\nnew=2\nold=1\n# end");
    }

    @Test
    void aFileThatCouldNotBeReadIsReadWhenItIsNextNeeded() throws IOException {
        Path file = Files.createDirectories(folder.notebook("notes"));
        assertThat(store.notebook("notes").values()).isEmpty();

        Files.delete(file);
        Files.writeString(file, "version=1\nold=1\n# end\n");

        assertThat(store.notebook("notes").values()).containsOnlyKeys("old");
    }
}
