package dev.tilework.format;

import static dev.tilework.Refusals.refusalOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.problem.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportTest {
    private static final byte[] CONTENT = "new".getBytes(UTF_8);

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({"game, game.vrs", "game.VRS, game.VRS", "game.txt, game.txt", "game 1.5, game 1.5.vrs"})
    void addsTheExtensionThatAChosenNameLacks(String chosen, String saved) throws Refusal {
        assertThat(Export.VERSE.saveAs(CONTENT, folder.resolve(chosen)))
                .isEqualTo(folder.resolve(saved))
                .hasContent("new");
    }

    @Test
    void anAddedExtensionReplacesNothing() throws Exception {
        Path old = Files.writeString(folder.resolve("game.vrs"), "old");

        assertThat(Export.VERSE.saveAs(CONTENT, folder.resolve("game"))).hasFileName("game (2).vrs");
        assertThat(old).hasContent("old");
    }

    @Test
    void theOldFileIsNeverWrittenIntoSoThatAFailureCannotHarmIt() throws Exception {
        Path file = Files.writeString(folder.resolve("game.vrs"), "old");
        Path sameBytes = Files.createLink(folder.resolve("link"), file);
        Export.save(CONTENT, file);

        assertThat(file).hasContent("new");
        assertThat(sameBytes).hasContent("old");
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void aPlaceThatCannotBeWrittenIsNamed() {
        assertThat(refusalOf(() -> Export.save(CONTENT, folder.resolve("lost/game.vrs"))))
                .contains("game.vrs", "no such file");
        assertThat(refusalOf(() -> Export.save(CONTENT, folder))).contains("is a folder");
    }
}
