package dev.tilework.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotebookTest extends WithStore {
    @Test
    void anyTextStaysText() {
        Map<String, String> values =
                new HashMap<>(Map.of("version", "2", "# end", "", "", " ", "a\nversion", "9\r\n# end\n"));
        List<String> pieces = List.of(
                "a", " ", "=", "#", "\\", "n", "\\u0041", "\n", "\r", "\t", "\0", "\u3000", "é", "棋", "\uD83D", "🎉",
                "\uFEFF");
        Random random = new Random(1);
        Supplier<String> text = () -> random.ints(random.nextInt(6), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
        IntStream.range(0, 500).forEach(count -> values.putIfAbsent(text.get(), text.get()));
        values.forEach(store.notebook("notes")::put);
        restart();

        assertThat(store.notebook("notes").values()).isEqualTo(values);
        assertThat(events).isEmpty();
    }

    @Test
    void aChangeBeforeTheFirstReadKeepsWhatTheFileHolds() {
        store.notebook("notes").put("kept", "1");
        store.notebook("notes").put("gone", "2");
        restart();
        store.notebook("notes").remove("gone");
        store.notebook("notes").put("new", "3");
        restart();

        assertThat(store.notebook("notes").values()).isEqualTo(Map.of("kept", "1", "new", "3"));
    }

    @Test
    void aDamagedOneIsNotReadUntilNeededAndKeepsItsWholeLines() throws Exception {
        String torn = "version=1\nwhole=2 0/0 4\nbroken=\\x\ncut=2 0/0 1";
        Files.createDirectories(folder.notebook("notes").getParent());
        Files.writeString(folder.notebook("notes"), torn);
        restart();
        Notebook notes = store.notebook("notes");
        assertThat(events).isEmpty();

        assertThat(notes.values()).isEqualTo(Map.of("whole", "2 0/0 4"));
        store.flush();
        assertThat(await(StorageEvent.FileDamaged.class).copy()).hasContent(torn);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "ISO-8859-1, false"})
    void oneThatAnEditorSavedReadsTheSame(String charset, boolean marked) throws Exception {
        Files.createDirectories(folder.notebook("notes").getParent());
        Files.writeString(
                folder.notebook("notes"),
                (marked ? "\uFEFF" : "") + "version=1\r\nété=1\r\n# end",
                Charset.forName(charset));

        assertThat(store.notebook("notes").values()).isEqualTo(Map.of("été", "1"));
        assertThat(events).isEmpty();
    }

    @Test
    void aNameCannotLeadOutOfTheFolder() {
        assertThatThrownBy(() -> store.notebook("../settings")).isInstanceOf(IllegalArgumentException.class);
    }
}
