package dev.tilework.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.tilework.format.picture.Pictures;
import dev.tilework.grid.Cell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureInputTest {
    private static final String BOARD = "2 0 0 4/8 4 2 0/16 64 32 8/1024 256 128 32";

    @TempDir
    private Path folder;

    @Test
    void showGivesTheBoardInAFileWhateverItsName() throws IOException {
        Path file = Files.write(folder.resolve("shot.txt"), Pictures.of(BOARD));

        JsonObject shown =
                CoachCommandRun.of(folder, "show", file.toString(), "--json").json();

        assertThat(shown.get("board").getAsString()).isEqualTo(BOARD);
        assertThat(shown.getAsJsonArray("doubts")).isEmpty();
    }

    @Test
    void showNamesADoubtByColumnAndRow() {
        CoachCommandRun run =
                CoachCommandRun.reading(Pictures.withStickerOn(BOARD, new Cell(2, 1)), folder, "show", "-", "--json");

        assertThat(JsonParser.parseString(run.out()).getAsJsonObject().get("doubts"))
                .hasToString("[\"b3\"]");
    }

    @Test
    void anyOtherCommandWarnsOfDoubts() {
        CoachCommandRun run = CoachCommandRun.reading(
                Pictures.withStickerOn(BOARD, new Cell(2, 1)), folder, "export", "-", "--to", "code");

        assertThat(run.code()).isZero();
        assertThat(run.err()).contains("unclear", "b3");
    }

    @Test
    void aPictureWithoutABoardIsRefusedInASentence() {
        CoachCommandRun run = CoachCommandRun.reading(Pictures.withoutABoard(), folder, "show", "-");

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains("No whole 2048 board").hasLineCount(1);
    }
}
